"""Writes the `passages` set from the same split of each of its sources."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.data.slices import slice_position
from lambda_nli.generators.manifest import Manifest, SourceSummary
from lambda_nli.generators.output import MANIFEST_FILE, write_splits
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.passages.pool import NoFitError, Origin, Pool
from lambda_nli.generators.passages.schemes import SCHEMES, Scheme
from lambda_nli.generators.splits import Split

# Raise this when the same sources would give other pairs: the cache is keyed by it.
RULES_VERSION = 1
SIZES = {Split.TRAIN: 60_000, Split.DEV: 3_000, Split.TEST: 5_000}

# MNLI's dev files are tests, so its dev pairs are this share of its training file.
_MNLI_HELD_OUT = 0.05
# The shares of premises by their sentences. A few have one, since `verify` asks about those too.
_LENGTHS = {1: 10, 2: 62, 3: 24, 4: 4}
_ATTEMPTS = 300

SourceFiles = Mapping[Split, Mapping[Origin, Path]]


def source_files(locate: Callable[[str, str], Path]) -> SourceFiles:
    mnli = {Split.TRAIN: "train", Split.DEV: "train", Split.TEST: "dev_matched"}
    return {
        split: {o: locate(o, mnli[split] if o is Origin.MNLI else split) for o in Origin}
        for split in Split
    }


def write_passages(
    sources: SourceFiles, folder: Path, sizes: Mapping[Split, int] = SIZES, seed: int = 0
) -> None:
    rows = (row for split in Split for row in _rows(sources[split], split, sizes[split], seed))
    write_set("passages", RULES_VERSION, seed, sources, rows, folder)


def write_set(
    name: str, version: int, seed: int, sources: SourceFiles, rows: Iterable[Row], folder: Path
) -> None:
    folder.mkdir()
    splits = write_splits(rows, folder)
    files = dict.fromkeys(item for split in Split for item in sources[split].items())
    summaries = [SourceSummary(origin, str(path), 1, [], None, 0, 0) for origin, path in files]
    manifest = Manifest(name, version, seed, True, None, summaries, splits)
    (folder / MANIFEST_FILE).write_text(manifest.to_json(), encoding="utf-8")


def _rows(files: Mapping[Origin, Path], split: Split, size: int, seed: int) -> Iterator[Row]:
    rng = random.Random(f"{seed} {split}")
    pool = Pool({origin: source_pairs(path, origin, split) for origin, path in files.items()}, rng)
    seen = set()
    for _ in range(size):
        scheme, length = _draw_plan(rng)
        # Small sources may have nothing that suits a scheme, and then give fewer pairs.
        for _ in range(_ATTEMPTS):
            with suppress(NoFitError):
                row = _row(pool, scheme, length, split)
                if (pair := (row.sentence1, row.sentence2)) not in seen:
                    seen.add(pair)
                    yield row
                    break


def source_pairs(path: Path, origin: Origin, split: Split) -> Iterable[Pair]:
    if origin is not Origin.MNLI or split is Split.TEST:
        return PairFile(path)
    held_out = split is Split.DEV
    return (p for p in PairFile(path) if (slice_position(p.premise) < _MNLI_HELD_OUT) == held_out)


def _draw_plan(rng: random.Random) -> tuple[Scheme, int]:
    """The length and the label are drawn apart, so that one says nothing of the other."""
    [length] = rng.choices(list(_LENGTHS), list(_LENGTHS.values()))
    label = _draw_scheme(SCHEMES, rng).kind.label
    fitting = [s for s in SCHEMES if s.kind.label is label and s.fewest_sentences <= length]
    return _draw_scheme(fitting, rng), length


def _draw_scheme(schemes: Sequence[Scheme], rng: random.Random) -> Scheme:
    return rng.choices(schemes, [scheme.weight for scheme in schemes])[0]


def _row(pool: Pool, scheme: Scheme, length: int, split: Split) -> Row:
    kind = scheme.kind
    draft = scheme.draft(pool, kind.label)
    if draft.sentences > length:
        raise NoFitError
    origin, claim = draft.example.origin, pool.sentence(draft.claim)
    distractors = (pool.unrelated(claim, origin).text for _ in range(length - draft.sentences))
    parts = [*draft.parts, *distractors]
    pool.rng.shuffle(parts)
    passage = " ".join(parts)
    return Row(split, passage, claim.text, kind.label, kind.name, origin, draft.example.template_id)
