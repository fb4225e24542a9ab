"""The named sets that are generated from corpora, once, into the cache."""

import hashlib
import json
import logging
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from lambda_nli.data.named_corpora import CORPORA, find_corpus
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.cache import data_dir, made_once
from lambda_nli.generators.generate import RULES_VERSION, Source, generate
from lambda_nli.generators.manifest import FORMAT_VERSION
from lambda_nli.generators.output import MANIFEST_FILE
from lambda_nli.generators.splits import is_unseen_corpus
from lambda_nli.locations import bundled_dir, cache_dir

logger = logging.getLogger(__name__)


# A recipe's repr is part of the cache key, so a new name here makes every set again.
class _Origin(Enum):
    CORPORA = auto()
    UNSEEN_CORPORA = auto()
    FIXTURES = auto()


@dataclass(frozen=True)
class _Recipe:
    generator: str
    kinds: tuple[str, ...]
    origin: _Origin = _Origin.CORPORA
    controls: bool = False


_NC = ("ner-changed", ("babi", "amr", "conll", "gmb"))
_RS = ("role-switched", ("verbnet", "propbank", "qasrl", "conll-srl", "conll", "framenet"))
_RECIPES = {
    "nc": _Recipe(*_NC),
    "rs": _Recipe(*_RS),
    "nc_controls": _Recipe(*_NC, controls=True),
    "rs_controls": _Recipe(*_RS, controls=True),
    "nc_unseen": _Recipe("ner-changed", ("conll",), _Origin.UNSEEN_CORPORA, controls=True),
    "rs_unseen": _Recipe("role-switched", ("qasrl", "conll"), _Origin.UNSEEN_CORPORA, True),
    "tiny_nc": _Recipe(*_NC, _Origin.FIXTURES),
    "tiny_rs": _Recipe(*_RS, _Origin.FIXTURES),
}


def generated_folder(name: str) -> Path:
    """The key is worked out at every call, so that a changed corpus is noticed."""
    recipe = _RECIPES[name]
    sources, missing = _gather_sources(recipe)
    if not sources:
        raise LambdaNliError(_no_corpora_message(name, missing))
    folder = cache_dir() / "generated" / f"{name}-{_cache_key(recipe, sources)}"
    used = ", ".join(f"{source.kind}={source.path}" for source in sources)
    logger.info("%s: %s from %s", name, "cached" if folder.exists() else "generating", used)
    if missing:
        logger.warning("%s lacks these corpora:\n  %s", name, "\n  ".join(missing))
    return made_once(folder, partial(_build, recipe, sources, missing))


def _gather_sources(recipe: _Recipe) -> tuple[list[Source], list[str]]:
    if recipe.origin is _Origin.FIXTURES:
        fixtures = bundled_dir("fixtures") / "corpora"
        return [Source(kind, fixtures / kind) for kind in recipe.kinds], []
    sources, missing = [], []
    for kind in recipe.kinds:
        corpus = find_corpus(kind)
        paths, absent = corpus.paths, corpus.missing
        if recipe.origin is _Origin.UNSEEN_CORPORA:
            paths = [file for path in paths for file in _files(path) if _is_unseen_source(file)]
            absent = [file for file in absent if is_unseen_corpus(file.partition(" ")[0])]
            if not paths and not absent:
                absent = [f"{CORPORA[kind].folder}/ holds no WikiGold or Wikinews file"]
        sources += [Source(kind, path) for path in paths]
        missing += absent
    return sources, missing


def _is_unseen_source(file: Path) -> bool:
    # QA-SRL's files of sentences are no source: they are read along with their answers.
    return is_unseen_corpus(file.name) and ".full." not in file.name


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.exists() else []
    children = (child for child in sorted(path.glob("[!.]*")) if not _loops_back(child))
    return [file for child in children for file in _files(child)]


def _loops_back(path: Path) -> bool:
    return path.is_symlink() and path.parent.resolve().is_relative_to(path.resolve())


def _cache_key(recipe: _Recipe, sources: list[Source]) -> str:
    """Changes with the rules, the settings and any source file, but not when the data moves."""
    key = hashlib.sha256(f"{FORMAT_VERSION} {RULES_VERSION} {recipe!r}".encode())
    for source in sources:
        for file in _files(source.path):
            name, status = file.relative_to(source.path.parent).as_posix(), file.stat()
            key.update(ascii((source.kind, name, status.st_size, status.st_mtime_ns)).encode())
    return key.hexdigest()[:12]


def _build(recipe: _Recipe, sources: list[Source], missing: list[str], folder: Path) -> None:
    # Inside the scratch folder, so that the generator's own scratch files go when it does.
    folder.mkdir()
    manifest = generate(recipe.generator, sources, folder, controls=recipe.controls)
    record = json.loads(manifest.to_json()) | {"missing_corpora": missing}
    (folder / MANIFEST_FILE).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def _no_corpora_message(name: str, missing: list[str]) -> str:
    data = data_dir()
    place = data / "corpora" if data else cache_dir() / "corpora"
    otherwise = "" if data else ", or under corpora/ in a folder that you name in LAMBDA_NLI_DATA"
    return (
        f"{name} is generated from corpora, and none could be found or downloaded. "
        f"Put any of these under {place}{otherwise}:\n  " + "\n  ".join(missing)
    )
