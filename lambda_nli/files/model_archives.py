"""Unpacks a model.tar.gz that may be damaged, or may come from anyone."""

import gzip
import hashlib
import json
import tarfile
import zlib
from pathlib import Path, PureWindowsPath

from lambda_nli.errors import InputError
from lambda_nli.files.full_disk import writing

ARCHIVE_FILE = "model.tar.gz"
ARCHIVE_WEIGHTS_FILE = "weights.th"
CONFIG_FILE = "config.json"
VOCABULARY_FOLDER = "vocabulary"

_BYTES_PER_READ = 1 << 20


def extract_archive(path: str | Path, folder: str | Path) -> None:
    try:
        with writing(folder), gzip.open(path) as stream:
            with tarfile.open(fileobj=stream, mode="r:") as archive:
                for member in archive:
                    _refuse_unsafe(path, member)
                    archive.extract(member, folder, filter="data")
            # tarfile stops short of gzip's checksum, which alone shows a changed or missing end.
            while stream.read(_BYTES_PER_READ):
                pass
    except (tarfile.TarError, gzip.BadGzipFile, EOFError, zlib.error) as error:
        cause = f"not a whole model archive: {error}; copy it again"
        raise InputError(path, None, cause) from None
    for name in (CONFIG_FILE, ARCHIVE_WEIGHTS_FILE, VOCABULARY_FOLDER):
        if not Path(folder, name).exists():
            raise InputError(path, None, f"not a model archive: it holds no {name}")
    if not _is_plain_config(Path(folder, CONFIG_FILE)):
        raise InputError(path, None, f"its {CONFIG_FILE} is not a model's config in plain JSON")


def archive_digest(path: Path) -> str:
    """Names what the cache keeps of an archive."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def leads_outside(name: str) -> bool:
    """Whether a name, taken from within a folder, may leave it on any system."""
    path = PureWindowsPath(name)  # which knows both kinds of slash
    return bool(path.anchor) or ".." in path.parts


def _refuse_unsafe(path: str | Path, member: tarfile.TarInfo) -> None:
    if leads_outside(member.name):
        cause = "leads outside its folder"
    elif not (member.isfile() or member.isdir()):
        cause = "is a link or a device"
    else:
        return
    raise InputError(path, None, f"unsafe model archive: {member.name!r} {cause}")


def _is_plain_config(path: Path) -> bool:
    """AllenNLP would evaluate it as Jsonnet, whose imports can read any file."""
    try:
        config = json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(config, dict) and {"dataset_reader", "model"} <= config.keys()
