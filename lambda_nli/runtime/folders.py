"""An exported folder's model.json: its settings, and the checksums that show it to be whole."""

import hashlib
import json
import math
import os
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from lambda_nli.data.labels import LABELS
from lambda_nli.errors import InputError
from lambda_nli.files.model_archives import ARCHIVE_FILE, leads_outside

FORMAT = "lambda-nli model"
FORMAT_VERSION = 2  # 2 added "relations", and is written only for a model that reads them
SETTINGS_FILE = "model.json"
GRAPH_FILE = "model.onnx"
WEIGHTS_FILE = "weights.safetensors"
TOKENIZER_FILE = "transformer/tokenizer.json"
_ENGINES = ("words", "transformer")

_WORD_FILES = (GRAPH_FILE, "words.json", "vectors.npy", "scales.npy")
_TRANSFORMER_FILES = (GRAPH_FILE, "overflow_probe.onnx", TOKENIZER_FILE)
_BYTES_PER_READ = 1 << 20
_REMEDY = "copy or export the model again"


def write_settings(folder: Path, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Records `settings` and every file that is in the folder now."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {
        path.relative_to(folder).as_posix(): {"bytes": path.stat().st_size, "crc32": _crc32(path)}
        for path in paths
        if path != folder / SETTINGS_FILE
    }
    version = FORMAT_VERSION if reads_relations(settings) else 1
    record = {"format": FORMAT, "format_version": version, "temperature": 1.0}
    record |= {**settings, "files": files}
    text = json.dumps(record, indent=2) + "\n"
    (folder / SETTINGS_FILE).write_text(text, encoding="utf-8", newline="\n")
    return record


def reads_relations(settings: Mapping[str, Any]) -> bool:
    """Whether the model's graph takes the relations between quantities."""
    return settings.get("relations") is True


def digest(settings: Mapping[str, Any]) -> str:
    """Stands for a model's contents, since its settings hold the checksums of its files."""
    return hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()[:16]


def is_exported(folder: Path) -> bool:
    """Whether `lambda-nli export` wrote this folder, in any version, whole or not."""
    try:
        _parse(folder)
    except InputError:
        return False
    return True


def listed_files(folder: Path) -> set[str]:
    """The files in `folder` that an export says it wrote."""
    files = _parse(folder).get("files") if is_exported(folder) else None
    if not isinstance(files, dict):
        return set()
    present = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return set(present) & set(files)


def read_settings(folder: Path) -> dict[str, Any]:
    """Refuses a folder that is not ours, not whole, or of a later version."""
    settings = _parse(folder)
    version = settings.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        cause = f"this model has format version {version}; upgrade lambda-nli to use it"
        raise InputError(folder, None, cause)
    if key := _first_bad_key(settings):
        raise InputError(folder / SETTINGS_FILE, None, f'"{key}" is missing or wrong; {_REMEDY}')
    if name := next(filter(leads_outside, settings["files"]), None):
        cause = f"unsafe model: {name!r} leads outside its folder"
        raise InputError(folder / SETTINGS_FILE, None, cause)
    require_listed(folder, settings, _files_to_serve(settings))
    # The hub's cache and some installers make every file a link into one other folder.
    homes = {folder.resolve(), (folder / SETTINGS_FILE).resolve().parent}
    for name, expected in settings["files"].items():
        path = folder / name
        if not os.path.isfile(path):
            raise InputError(path, None, f"is missing; {_REMEDY}")
        if homes.isdisjoint(path.resolve().parents):
            raise InputError(path, None, f"is a link that leads outside the model; {_REMEDY}")
        _check_contents(path, expected)
    return settings


def require_listed(folder: Path, settings: Mapping[str, Any], names: Iterable[str]) -> None:
    """A file that model.json does not list has had none of its checks."""
    for name in names:
        if name not in settings["files"]:
            raise InputError(folder / SETTINGS_FILE, None, f"does not list {name}; {_REMEDY}")


def _files_to_serve(settings: Mapping[str, Any]) -> tuple[str, ...]:
    if settings["engine"] == "words":
        return _WORD_FILES
    return (WEIGHTS_FILE,) if "base" in settings else _TRANSFORMER_FILES


def _parse(folder: Path) -> dict[str, Any]:
    path = folder / SETTINGS_FILE
    if not path.is_file():
        cause = f"is not an exported model: it has no {SETTINGS_FILE}"
        if (archive := folder / ARCHIVE_FILE).is_file():
            cause += f". For the model that was trained there, name {archive}"
        raise InputError(folder, None, cause)
    try:
        settings = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        raise InputError(path, None, f"is damaged; {_REMEDY}") from None
    if not isinstance(settings, dict) or settings.get("format") != FORMAT:
        raise InputError(path, None, "was not written by lambda-nli export")
    return settings


def _first_bad_key(settings: Mapping[str, Any]) -> str | None:
    labels, temperature, files = map(settings.get, ("labels", "temperature", "files"))
    sound = {
        "format_version": settings.get("format_version") in range(1, FORMAT_VERSION + 1),
        "engine": settings.get("engine") in _ENGINES,
        "labels": isinstance(labels, list)
        and all(label in LABELS for label in labels)
        and len(set(labels)) == len(labels) > 1,
        "temperature": isinstance(temperature, int | float) and 0 < temperature < math.inf,
        "files": isinstance(files, dict)
        and bool(files)
        and all(isinstance(entry, dict) for entry in files.values()),
    }
    if settings.get("engine") == "words":
        annotator, needs = settings.get("annotator"), settings.get("needs")
        sound["annotator"] = isinstance(annotator, dict) and _is_package(
            annotator.get("spacy_model", "none")
        )
        sound["needs"] = isinstance(needs, list) and all(map(_is_package, needs))
    return next((key for key, is_sound in sound.items() if not is_sound), None)


def _is_package(name: object) -> bool:
    """Neither a path nor a dotted name, whose first part would be imported."""
    return isinstance(name, str) and name.isidentifier()


def _check_contents(path: Path, expected: Mapping[str, Any]) -> None:
    if (size := path.stat().st_size) != expected.get("bytes"):
        cause = f"has {size} bytes, but was exported with {expected.get('bytes')}; {_REMEDY}"
        raise InputError(path, None, cause)
    if _crc32(path) != expected.get("crc32"):
        raise InputError(path, None, f"has changed since it was exported; {_REMEDY}")


def _crc32(path: Path) -> str:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BYTES_PER_READ):
            checksum = zlib.crc32(block, checksum)
    return f"{checksum:08x}"
