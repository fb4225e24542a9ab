"""Every data set that can be asked for by name. Generated ones are built on first use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from lambda_nli.data.local_sets import LOCAL_SETS, locate_local
from lambda_nli.data.published_sets import PUBLISHED_SETS, locate_published
from lambda_nli.errors import LambdaNliError
from lambda_nli.generators import paraphrases
from lambda_nli.generators.assertions import generator as assertions
from lambda_nli.generators.corpus_sets import generated_folder
from lambda_nli.generators.derived_sets import (
    TrainingFiles,
    Writer,
    cached_folder,
    derived_folder,
    source_files,
)
from lambda_nli.generators.passages import generator as passages
from lambda_nli.generators.quantities import generator as quantities
from lambda_nli.generators.relations import generator as relations
from lambda_nli.generators.splits import Split
from lambda_nli.generators.wikipedia_pairs import WIKIPEDIA_SETS, locate_mended
from lambda_nli.generators.written_claims import claims_folder
from lambda_nli.generators.written_pairs import pairs_folder
from lambda_nli.locations import bundled_dir


@dataclass(frozen=True)
class _NamedSet:
    folder: Callable[[str], Path] | None
    """Gives the folder of SPLIT.jsonl files, by the set's name. None for a public set."""
    splits: Iterable[str] = tuple(Split)
    in_tiny_profile: str = "tiny"
    is_capped: bool = False
    """Whether a profile takes only its `generated_cap` pairs."""


def _derived(rules_version: int, write: Writer, name: str) -> Path:
    folder_of = cache(generated_folder)  # a search of the corpora for each source, not each split

    def locate_source(source: str, split: str) -> Path:
        is_published = source in PUBLISHED_SETS
        return locate(source, split) if is_published else folder_of(source) / f"{split}.jsonl"

    return derived_folder(name, rules_version, write, source_files(locate_source))


def _from_training_files(
    rules_version: int,
    write: Callable[[TrainingFiles, Path], None],
    sources: Iterable[str],
    name: str,
) -> Path:
    files = {source: locate(source, Split.TRAIN) for source in sources}
    return cached_folder(name, rules_version, partial(write, files), files.values())


_NER_CHANGED = _NamedSet(generated_folder, in_tiny_profile="tiny_nc", is_capped=True)
_ROLE_SWITCHED = _NamedSet(generated_folder, in_tiny_profile="tiny_rs", is_capped=True)
_SETS = {
    **{name: _NamedSet(None, published.splits) for name, published in PUBLISHED_SETS.items()},
    **dict.fromkeys(LOCAL_SETS, _NamedSet(None, [Split.TRAIN, Split.DEV])),
    "written_claims": _NamedSet(claims_folder, [Split.TRAIN, Split.DEV]),
    "written_pairs": _NamedSet(pairs_folder, [Split.TRAIN, Split.DEV]),
    "tiny": _NamedSet(lambda _: bundled_dir("fixtures") / "nli"),
    "nc": _NER_CHANGED,
    "rs": _ROLE_SWITCHED,
    "nc_controls": _NER_CHANGED,
    "rs_controls": _ROLE_SWITCHED,
    "nc_unseen": _NamedSet(generated_folder, [Split.TEST]),
    "rs_unseen": _NamedSet(generated_folder, [Split.TEST]),
    "tiny_nc": _NamedSet(generated_folder, in_tiny_profile="tiny_nc"),
    "tiny_rs": _NamedSet(generated_folder, in_tiny_profile="tiny_rs"),
    "passages": _NamedSet(partial(_derived, passages.RULES_VERSION, passages.write_passages)),
    "paraphrases": _NamedSet(
        partial(_derived, paraphrases.RULES_VERSION, paraphrases.write_paraphrases)
    ),
    "quantities": _NamedSet(
        partial(
            _from_training_files,
            quantities.RULES_VERSION,
            quantities.write_quantities,
            quantities.SOURCES,
        )
    ),
    "relations": _NamedSet(
        partial(_derived, relations.RULES_VERSION, relations.write_relations), relations.SPLITS
    ),
    "assertions": _NamedSet(
        partial(
            _from_training_files,
            assertions.RULES_VERSION,
            assertions.write_assertions,
            assertions.SOURCES,
        )
    ),
}
NAMED_SETS = tuple(_SETS)


def is_named_set(name: str) -> bool:
    return name in _SETS


def splits_of(name: str) -> tuple[str, ...]:
    if not is_named_set(name):
        raise LambdaNliError(f"no data set is named {name!r}; choose from {', '.join(_SETS)}")
    return tuple(map(str, _SETS[name].splits))


def locate(name: str, split: str) -> Path:
    """The pair file of one split, downloaded or generated first if need be."""
    if split not in (splits := splits_of(name)):
        raise LambdaNliError(f"{name} has no {split!r} split; choose from {', '.join(splits)}")
    if folder := _SETS[name].folder:
        return folder(name) / f"{split}.jsonl"
    if name in WIKIPEDIA_SETS:
        return locate_mended(name, split)
    return locate_local(name, split) if name in LOCAL_SETS else locate_published(name, split)


def find_pair_file(data: str) -> Path:
    """The file that a path, or a named set's NAME:SPLIT, stands for."""
    name, _, split = data.partition(":")
    if Path(data).is_file() or not is_named_set(name):
        return Path(data)
    if not split:
        choices = ", ".join(f"{name}:{split}" for split in splits_of(name))
        raise LambdaNliError(f"name one split of {name}: {choices}")
    return locate(name, split)


def describe_training_set(name: str) -> dict[str, object] | None:
    """What a config must know of a set. None for a file, or a set that is only a test."""
    if not is_named_set(name) or Split.TRAIN not in splits_of(name):
        return None
    return {"in_tiny_profile": _SETS[name].in_tiny_profile, "is_capped": _SETS[name].is_capped}
