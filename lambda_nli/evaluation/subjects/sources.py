"""Tells what kind of model a name, a path or an object is, and opens it."""

import tarfile
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from lambda_nli.checking.loading import load_model, locate
from lambda_nli.checking.model import NliModel
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.answers import AnswerReader
from lambda_nli.evaluation.subjects.allennlp_archives import ArchiveNetwork
from lambda_nli.evaluation.subjects.functions import FunctionSubject, PairFunction
from lambda_nli.evaluation.subjects.networks import ExportedNetwork, Network, NetworkSubject
from lambda_nli.evaluation.subjects.prediction_files import PredictionFile
from lambda_nli.evaluation.subjects.subject import Subject
from lambda_nli.files.hub import is_hub_name
from lambda_nli.files.model_archives import ARCHIVE_FILE
from lambda_nli.runtime.folders import SETTINGS_FILE, digest, read_settings
from lambda_nli.runtime.ready_models import READY_MODELS

Source = str | PathLike[str] | NliModel | PairFunction
Sources = Source | Sequence[Source] | Mapping[str, Source]

_ARCHIVE_SUFFIXES = (".tar.gz", ".tgz")
_CHOICES = (
    f"give {', '.join(READY_MODELS)}, a hub name, a model's folder, a {ARCHIVE_FILE} "
    "or a file of predictions"
)


def open_subjects(
    sources: Sources, reader: AnswerReader, packages: Sequence[str] = ()
) -> list[Subject]:
    # Every path is found before any model is loaded.
    openers = [subject_opener(*each, reader, packages) for each in named(sources).items()]
    return [open_subject() for open_subject in openers]


def named(sources: Sources) -> dict[str, Source]:
    """Each under its short name, or as it was given where two would share one."""
    if isinstance(sources, Mapping):
        return {str(name): source for name, source in sources.items()}
    listed: Sequence[Any] = sources if isinstance(sources, list | tuple) else [sources]
    uses = Counter(map(_short_name, listed))
    by_name: dict[str, Source] = {}
    for place, source in enumerate(listed, start=1):
        name = _short_name(source)
        if uses[name] > 1:
            name = fspath(source) if isinstance(source, str | PathLike) else f"{name} {place}"
        if name in by_name:
            raise LambdaNliError(f"the model {name} is named twice")
        by_name[name] = source
    return by_name


def _short_name(source: object) -> str:
    """A report may be passed on, so it shows no more of a path than it must."""
    if not isinstance(source, str | PathLike):
        return str(getattr(source, "__name__", type(source).__name__)).strip("<>")
    path = Path(source).expanduser()
    if source in READY_MODELS or not path.exists():
        return fspath(source)
    path = path.absolute() if path.name not in ("", "..") else path.resolve()
    return path.parent.name if path.name == ARCHIVE_FILE else path.name


def prediction_file(source: Source) -> Path | None:
    """The path, if it is that of a file which is no archive."""
    if not isinstance(source, str | PathLike) or source in READY_MODELS:
        return None
    path = Path(source).expanduser()
    return path if path.exists() and not path.is_dir() and not _is_archive(path) else None


def subject_opener(
    name: str, source: Source, reader: AnswerReader, packages: Sequence[str]
) -> Callable[[], Subject]:
    if isinstance(source, NliModel):
        return partial(NetworkSubject, name, ExportedNetwork(source), reader)
    if callable(source):
        return partial(FunctionSubject, name, source, reader)
    if not isinstance(source, str | PathLike):
        raise LambdaNliError(f"a model is a name, a path or a function, not {str(source)[:60]}")
    if path := prediction_file(source):
        return partial(PredictionFile, name, path, reader)
    open_network = _network_opener(source, packages)
    return lambda: NetworkSubject(name, open_network(), reader)


def _network_opener(source: str | PathLike[str], packages: Sequence[str]) -> Callable[[], Network]:
    path = Path(source).expanduser()
    if source in READY_MODELS:
        return partial(_open_exported, source)
    if source == "" or not path.exists():
        if not is_hub_name(source):
            raise LambdaNliError(f'there is no model "{source}"; {_CHOICES}')
        _require_transformers(f'"{source}" is no file or folder. If it is a hub model, it')
        return partial(_open_hub_model, fspath(source))
    if path.is_file():
        return partial(ArchiveNetwork, path, packages)
    if (path / SETTINGS_FILE).is_file():
        return partial(_open_exported, path)
    if (path / ARCHIVE_FILE).is_file():
        return partial(ArchiveNetwork, path / ARCHIVE_FILE, packages)
    if not (path / "config.json").is_file():
        cause = f"is no model's folder: it has no {SETTINGS_FILE}, {ARCHIVE_FILE} or config.json"
        raise InputError(path, None, cause)
    _require_transformers(str(path))
    return partial(_open_pretrained, str(path))


def _is_archive(path: Path) -> bool:
    try:
        return path.is_file() and (
            path.name.endswith(_ARCHIVE_SUFFIXES) or tarfile.is_tarfile(path)
        )
    except EOFError:  # compressed and cut short, which the reader of predictions will say
        return False


def _require_transformers(what: str) -> None:
    if missing := [name for name in ("torch", "transformers") if find_spec(name) is None]:
        raise LambdaNliError(
            f"{what} needs {' and '.join(missing)}; run: pip install 'lambda-nli[accurate]'"
        )


def _open_exported(source: str | PathLike[str]) -> Network:
    return ExportedNetwork(load_model(source), digest(read_settings(locate(source))))


def _open_pretrained(source: str) -> Network:
    from lambda_nli.evaluation.subjects.pretrained import PretrainedNetwork

    return PretrainedNetwork(source)


def _open_hub_model(name: str) -> Network:
    try:
        return _open_pretrained(name)
    except LambdaNliError as error:
        raise LambdaNliError(f"{name} is no file or folder; as a hub name: {error}") from None
