"""An exported folder's model.json: its settings, and the checksums that show it to be whole."""

import json
import math
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from lambda_nli.data.labels import LABELS
from lambda_nli.errors import InputError

FORMAT = "lambda-nli model"
FORMAT_VERSION = 1
SETTINGS_FILE = "model.json"
GRAPH_FILE = "model.onnx"
ENGINES = ("words", "transformer")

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
    record = {"format": FORMAT, "format_version": FORMAT_VERSION, "temperature": 1.0}
    record |= {**settings, "files": files}
    text = json.dumps(record, indent=2) + "\n"
    (folder / SETTINGS_FILE).write_text(text, encoding="utf-8", newline="\n")
    return record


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
    for name, expected in settings["files"].items():
        _check_file(folder / name, expected)
    return settings


def _parse(folder: Path) -> dict[str, Any]:
    path = folder / SETTINGS_FILE
    if not path.is_file():
        cause = f"is not an exported model: it has no {SETTINGS_FILE}"
        if (archive := folder / "model.tar.gz").is_file():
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
        "format_version": settings.get("format_version") == FORMAT_VERSION,
        "engine": settings.get("engine") in ENGINES,
        "labels": isinstance(labels, list)
        and all(label in LABELS for label in labels)
        and len(set(labels)) == len(labels) > 1,
        "temperature": isinstance(temperature, int | float) and 0 < temperature < math.inf,
        "files": isinstance(files, dict)
        and bool(files)
        and all(_is_inside(name) and isinstance(entry, dict) for name, entry in files.items()),
    }
    if settings.get("engine") == "words":
        sound["annotator"] = isinstance(settings.get("annotator"), dict)
        sound["needs"] = isinstance(settings.get("needs"), list)
    return next((key for key, is_sound in sound.items() if not is_sound), None)


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts


def _check_file(path: Path, expected: Mapping[str, Any]) -> None:
    if not path.is_file():
        raise InputError(path, None, f"is missing; {_REMEDY}")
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
