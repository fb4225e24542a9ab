"""Finds the checkpoint that fine-tuning starts from, and describes it to the config."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from lambda_nli.errors import InputError
from lambda_nli.files.cache import made_once
from lambda_nli.files.hub import is_hub_name, pinned
from lambda_nli.files.model_archives import (
    ARCHIVE_FILE,
    ARCHIVE_WEIGHTS_FILE,
    CONFIG_FILE,
    VOCABULARY_FOLDER,
    archive_digest,
    extract_archive,
    leads_outside,
)
from lambda_nli.locations import cache_dir
from lambda_nli.modules.transformer import random_encoder
from lambda_nli.modules.transformer.checkpoints import load_config
from lambda_nli.modules.transformer.families import family_of
from lambda_nli.modules.transformer.outlines import OUTLINE_FOLDER, base_commit
from lambda_nli.runtime.folders import SETTINGS_FILE, WEIGHTS_FILE, read_settings, require_listed
from lambda_nli.runtime.ready_models import READY_MODELS, ready_folder

_OUR_READERS = ("nli_pairs", "nli_pieces")


def describe_start(start: str) -> dict[str, Any]:
    """The parts of an archive or export, or `pretrained` for a transformers model."""
    path = ready_folder(start) if start in READY_MODELS else Path(start).expanduser().absolute()
    if (path / SETTINGS_FILE).is_file():
        settings = read_settings(path)
        _check_exported(path, settings)
        commit = base.get("revision") if isinstance(base := settings.get("base"), dict) else None
        return _describe(start, path, WEIGHTS_FILE, commit)
    if (path / ARCHIVE_FILE).is_file():
        path /= ARCHIVE_FILE
    if path.is_file():
        folder = cache_dir() / "starts" / archive_digest(path)
        made_once(folder, partial(extract_archive, path))
        return _describe(start, folder, ARCHIVE_WEIGHTS_FILE)
    if not (path.is_dir() or is_hub_name(start) or random_encoder.is_named(start)):
        raise InputError(start, None, "no such file or folder")
    pretrained = str(path) if path.is_dir() else start
    return {"pretrained": pretrained, "takes_lambda": bool(family_of(load_config(pretrained)))}


def _check_exported(folder: Path, settings: dict[str, Any]) -> None:
    """Fine-tuning opens files that serving does not, and those that the config names."""
    patterns = (CONFIG_FILE, WEIGHTS_FILE, f"{VOCABULARY_FOLDER}/[!.]*", f"{OUTLINE_FOLDER}/[!.]*")
    used = (path for pattern in patterns for path in folder.glob(pattern))
    require_listed(folder, settings, (path.relative_to(folder).as_posix() for path in used))
    if name := next(filter(leads_outside, _strings(_read_config(folder))), None):
        cause = f"unsafe model: {name!r} leads outside its folder"
        raise InputError(folder / CONFIG_FILE, None, cause)


def _read_config(folder: Path) -> Any:
    try:
        return json.loads((folder / CONFIG_FILE).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None


def _strings(config: Any) -> Iterator[str]:
    if isinstance(config, str):
        yield config
    elif isinstance(config, dict):
        # A regularizer's pattern may start with a backslash, as a path on Windows does.
        yield from _strings([value for key, value in config.items() if key != "regexes"])
    elif isinstance(config, list):
        for value in config:
            yield from _strings(value)


def _describe(start: str, folder: Path, weights: str, commit: str | None = None) -> dict[str, Any]:
    config = _read_config(folder)
    try:
        reader, model = config["dataset_reader"], config["model"]
        is_ours = reader["type"] in _OUR_READERS and (folder / weights).is_file()
    except (KeyError, TypeError):
        is_ours = False
    if not is_ours:
        raise InputError(start, None, "was not trained by lambda-nli, so it cannot be fine-tuned")
    if reader["type"] == "nli_pieces":
        outline = folder / OUTLINE_FOLDER
        base = pinned(str(model.get("pretrained")), commit or base_commit(outline))
        source = base if model.get("adapter_rank") else str(outline)
        reader["pretrained"] = model["pretrained"] = source
    return {
        "reader": reader,
        "model": model,
        "vocabulary": str(folder / VOCABULARY_FOLDER),
        "weights": str(folder / weights),
    }
