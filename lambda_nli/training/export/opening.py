"""Opens the engine that an exported folder asks for. Adapters are merged on first use."""

import logging
from collections.abc import Mapping
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lambda_nli import __version__
from lambda_nli.environment import default_threads
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files import hub
from lambda_nli.files.cache import made_once
from lambda_nli.locations import cache_dir
from lambda_nli.runtime.engine import Engine
from lambda_nli.runtime.folders import digest, read_settings, write_settings

logger = logging.getLogger(__name__)

_RANDOM_BASE = "random:"
_GRAPH_VERSION = 3  # raised whenever the graphs in users' caches must be merged again


def open_engine(folder: Path, settings: dict[str, Any], threads: int | None = None) -> Engine:
    try:
        return _engine(folder, settings, threads or default_threads())
    except (LambdaNliError, OSError, ImportError, MemoryError):
        raise
    except Exception as error:  # the errors of ONNX Runtime and tokenizers have no narrower base
        cause = str(error).partition("\n")[0]
        raise InputError(folder, None, f"cannot be opened as a model: {cause}") from error


def _engine(folder: Path, settings: dict[str, Any], threads: int) -> Engine:
    if settings["engine"] == "words":
        from lambda_nli.runtime.word_engine import WordEngine

        return WordEngine(folder, settings, threads)
    from lambda_nli.runtime.transformer_engine import TransformerEngine

    if not isinstance(settings.get("max_pieces"), int):
        raise InputError(folder, None, '"max_pieces" is missing or wrong; export it again')
    return TransformerEngine(graph_folder(folder, settings), settings, threads)


def merged_dir() -> Path:
    return cache_dir() / "merged"


def graph_folder(folder: Path, settings: Mapping[str, Any]) -> Path:
    """The export itself, or for adapters their merge with their base, made on first use."""
    if "base" not in settings:
        return folder
    contents = digest({key: settings[key] for key in ("base", "files")})
    built = merged_dir() / f"{contents}-{__version__}-g{_GRAPH_VERSION}"
    made_once(built, partial(_merge, folder, settings))
    try:
        read_settings(built)
    except InputError:
        raise InputError(built, None, "is damaged; delete it, and it will be made again") from None
    return built


def _merge(folder: Path, settings: Mapping[str, Any], built: Path) -> None:
    from lambda_nli.runtime.graphs.bases import read_base
    from lambda_nli.runtime.graphs.merging import write_merged

    name, commit = _named_base(folder, settings)
    logger.info("Fetching %s and merging it with its adapters, once", name)
    source = hub.base_of_adapters(name, commit)
    base = None if source.startswith(_RANDOM_BASE) else read_base(source)
    if base is None:
        require_packages("torch", "transformers", user=f"{name}, in the form that it is stored in,")
        from lambda_nli.training.export.network_arrays import load_base

        base = load_base(source, settings)
    built.mkdir()
    write_merged(folder, settings, base, built)
    write_settings(built, {"engine": "transformer", "labels": settings["labels"]})


def _named_base(folder: Path, settings: Mapping[str, Any]) -> tuple[str, str | None]:
    base, kinds = settings["base"], {"name": str, "sha256": str, "additions": dict}
    if not (isinstance(base, dict) and all(isinstance(base.get(key), kinds[key]) for key in kinds)):
        raise InputError(folder, None, 'its "base" is damaged; export the model again')
    return base["name"], base.get("revision")


def require_packages(*packages: str, user: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise LambdaNliError(
            f"{user} needs {', '.join(missing)}; run: pip install 'lambda-nli[accurate]'"
        )
