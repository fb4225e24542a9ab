"""Finds a model by name or path, and opens the engine that it needs."""

import logging
import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lambda_nli import __version__
from lambda_nli.checking.model import NliModel
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files import hub
from lambda_nli.files.model_archives import CONFIG_FILE, VOCABULARY_FOLDER, archive_digest
from lambda_nli.locations import cache_dir
from lambda_nli.runtime.engine import AttentionMaps, Engine, TextPair
from lambda_nli.runtime.folders import FORMAT_VERSION, SETTINGS_FILE, digest, read_settings
from lambda_nli.runtime.ready_models import READY_MODELS, ready_folder
from lambda_nli.training.export.opening import (
    graph_folder,
    merged_dir,
    open_engine,
    require_packages,
)

logger = logging.getLogger(__name__)

_OR_USE_FAST = (
    'Or use --model fast (model="fast" in Python), which needs nothing more but errs more often.'
)


def load_model(model: str | os.PathLike[str], threads: int | None = None) -> NliModel:
    if threads is not None and not (isinstance(threads, int) and threads > 0):
        raise LambdaNliError(f"threads must be a whole number above 0, not {threads!r}")
    if pretrained := _pretrained_source(model):
        require_packages("torch", "transformers", user=f'"{model}", as a transformers model,')
        from lambda_nli.modules.transformer.pretrained_engine import PretrainedEngine

        return NliModel(PretrainedEngine(pretrained, threads))
    source = str(model) if model in READY_MODELS else str(locate(model))
    with _advising_fetch(model):
        engine = _EngineByReference(source, threads)
    return NliModel(
        engine,
        engine.settings["temperature"],
        is_ready=model in READY_MODELS,
        wide_passages=bool(engine.settings.get("wide_passages")),
        is_word_model=engine.settings["engine"] == "words",
    )


def fetch_model(model: str) -> Path:
    """Does what needs the network, and gives the folder that the model then runs from."""
    if pretrained := _pretrained_source(model):
        return hub.model_folder(pretrained, with_weights=True)
    load_model(model, threads=1)
    folder = locate(model)
    return graph_folder(folder, read_settings(folder))


def locate(model: str | os.PathLike[str]) -> Path:
    """The exported folder of a name, a folder or an archive. An archive is exported once."""
    if not isinstance(model, str | os.PathLike):
        raise LambdaNliError(f"a model is a name or a path, not {model!r}")
    if model in READY_MODELS:
        return ready_folder(str(model))
    path = Path(model).expanduser()
    if model == "" or not path.exists():
        raise LambdaNliError(
            f'there is no model "{model}"; give {", ".join(READY_MODELS)}, '
            "a model's folder, a model.tar.gz, or a hub name as OWNER/NAME"
        )
    return (path if path.is_dir() else _exported_copy(path)).resolve()


@contextmanager
def _advising_fetch(model: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except hub.PretrainedModelError as error:
        if not hub.is_hub_name(error.source):
            raise
        is_default = model == "accurate"
        lines = [
            f'"{model}" is not ready on this machine: {error}',
            "With a network, run: lambda-nli fetch"
            + ("" if is_default else f" {shlex.quote(str(model))}"),
            f"With none, run that elsewhere, and copy the folder it prints into {merged_dir()}",
            *[_OR_USE_FAST] * is_default,
        ]
        raise LambdaNliError("\n".join(lines)) from None


def _pretrained_source(model: object) -> str | None:
    """The hub name or the folder, if `model` is one of the transformers library."""
    if not isinstance(model, str | os.PathLike) or model in ("", *READY_MODELS):
        return None
    if hub.is_hub_name(model):
        # A name with no owner is more likely a mistyped folder or ready model.
        return str(model) if "/" in str(model) else None
    path = Path(model).expanduser()
    is_ours = (path / SETTINGS_FILE).exists() or (path / VOCABULARY_FOLDER).exists()
    return str(path.resolve()) if (path / CONFIG_FILE).is_file() and not is_ours else None


def _exported_copy(archive: Path) -> Path:
    from lambda_nli.checking.exporting import export_archive
    from lambda_nli.files.cache import made_once

    folder = cache_dir() / "exported" / f"{archive_digest(archive)}-{__version__}-v{FORMAT_VERSION}"
    if not folder.exists():
        logger.info("Exporting %s into the cache, once", archive)
    return made_once(folder, partial(export_archive, archive))


class _EngineByReference:
    """An engine that pickles as its name or path, and is opened anew in each process."""

    def __init__(self, source: str, threads: int | None) -> None:
        self._source = source
        self._threads = threads
        self._folder = locate(source)
        self.settings = read_settings(self._folder)
        self.labels: tuple[str, ...] = tuple(self.settings["labels"])
        self.fingerprint = digest(self.settings)
        # A forked child inherits an engine without its threads. It can neither use nor free it.
        self._by_process = {os.getpid(): open_engine(self._folder, self.settings, threads)}

    def __repr__(self) -> str:
        return repr(self._source)

    def __reduce__(self) -> tuple[Any, ...]:
        # With the digest, caches that hash the pickle (datasets.map) tell two exports apart.
        return _reopen, (self._source, self._threads, self.fingerprint)

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        return self._engine().logits(pairs)

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps:
        return self._engine().attention(premise, hypothesis)

    def fits(self, premise: str, hypothesis: str) -> bool:
        return self._engine().fits(premise, hypothesis)

    def _engine(self) -> Engine:
        process = os.getpid()
        if process not in self._by_process:
            _refuse_other_model(self._folder, read_settings(self._folder), self.fingerprint)
            self._by_process[process] = open_engine(self._folder, self.settings, self._threads)
        return self._by_process[process]


@lru_cache(maxsize=2)  # a pool of processes unpickles the model again for every task
def _reopen(source: str, threads: int | None, expected: str) -> _EngineByReference:
    engine = _EngineByReference(source, threads)
    _refuse_other_model(source, engine.settings, expected)
    return engine


def _refuse_other_model(source: str | Path, settings: Mapping[str, Any], expected: str) -> None:
    if digest(settings) != expected:
        raise InputError(source, None, "has changed since it was loaded; load it again")
