"""The named sets that are generated from corpora, once, into the cache."""

import hashlib
import logging
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from lambda_nli.data.corpus_copies import find_corpora
from lambda_nli.files.cache import made_once
from lambda_nli.generators.generate import RULES_VERSION, Source, generate
from lambda_nli.generators.manifest import FORMAT_VERSION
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
    sources = _sources(recipe)
    folder = cache_dir() / "generated" / f"{name}-{_cache_key(recipe, sources)}"
    logger.info("%s: %s %s", name, "cached in" if folder.exists() else "generating", folder)
    return made_once(folder, partial(generate, recipe.generator, sources, controls=recipe.controls))


def _sources(recipe: _Recipe) -> list[Source]:
    if recipe.origin is _Origin.FIXTURES:
        return [Source(kind, bundled_dir("fixtures") / "corpora" / kind) for kind in recipe.kinds]
    copies = find_corpora(recipe.kinds, only_unseen=recipe.origin is _Origin.UNSEEN_CORPORA)
    return [Source(copy.kind, copy.path, copy.within) for copy in copies]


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
        key.update(ascii((source.kind, source.within)).encode())
        for file in _files(source.path):
            name, status = file.relative_to(source.path.parent).as_posix(), file.stat()
            key.update(ascii((name, status.st_size, status.st_mtime_ns)).encode())
    return key.hexdigest()[:12]
