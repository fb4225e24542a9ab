"""Finds the model that fine-tuning goes on from, and describes it to the config."""

import hashlib
import json
from functools import partial
from pathlib import Path
from typing import Any

from lambda_nli.compat.archives import extract_archive
from lambda_nli.data.cache import made_once
from lambda_nli.errors import InputError
from lambda_nli.locations import cache_dir
from lambda_nli.runtime.folders import SETTINGS_FILE, read_settings
from lambda_nli.runtime.loading import READY_MODELS, locate
from lambda_nli.transformer.checkpoints import load_config
from lambda_nli.transformer.families import family_of
from lambda_nli.transformer.outlines import OUTLINE_FOLDER

_ARCHIVE_FILE = "model.tar.gz"
_OUR_READERS = ("nli_pairs", "nli_pieces")


def describe_start(start: str) -> dict[str, Any]:
    """The parts of a model of ours, or `pretrained` for one of the hub's kind."""
    path = locate(start) if start in READY_MODELS else Path(start).expanduser().absolute()
    if (path / SETTINGS_FILE).is_file():
        read_settings(path)
        return _describe(start, path, "weights.safetensors")
    if (path / _ARCHIVE_FILE).is_file():
        path /= _ARCHIVE_FILE
    if path.is_file():
        return _describe(start, _extracted(path), "weights.th")
    if start.endswith(".gz"):
        raise InputError(start, None, "no such file")
    pretrained = str(path) if path.is_dir() else start
    return {"pretrained": pretrained, "takes_lambda": bool(family_of(load_config(pretrained)))}


def _extracted(archive: Path) -> Path:
    with archive.open("rb") as file:
        contents = hashlib.file_digest(file, "sha256").hexdigest()[:16]
    return made_once(cache_dir() / "starts" / contents, partial(extract_archive, archive))


def _describe(start: str, folder: Path, weights: str) -> dict[str, Any]:
    try:
        config = json.loads((folder / "config.json").read_bytes())
        reader, model = config["dataset_reader"], config["model"]
        is_ours = reader["type"] in _OUR_READERS and (folder / weights).is_file()
    except (OSError, ValueError, KeyError, TypeError):
        is_ours = False
    if not is_ours:
        raise InputError(start, None, "was not trained by lambda-nli, so it cannot be fine-tuned")
    if reader["type"] == "nli_pieces" and not model.get("adapter_rank"):
        reader["pretrained"] = model["pretrained"] = str(folder / OUTLINE_FOLDER)
    return {
        "reader": reader,
        "model": model,
        "vocabulary": str(folder / "vocabulary"),
        "weights": str(folder / weights),
    }
