"""Output that appears whole or not at all."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lambda_nli.errors import LambdaNliError


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yields a scratch path, with the same suffix, that becomes `path` on success."""
    if path.is_dir():
        raise LambdaNliError(f"cannot write the file {path}: it is a folder")
    if path.exists() and not path.is_file():
        yield path  # a pipe or a device, which a rename would destroy
        return
    path = path.resolve()  # a link keeps pointing at its file
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.parent / f"{_scratch_name()}{path.suffix}"
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def atomic_directory(path: Path) -> Iterator[Path]:
    """Yields an empty scratch folder that becomes `path` on success.

    A folder that already exists keeps its other files: only entries of the same name are replaced.
    """
    if path.exists() and not path.is_dir():
        raise LambdaNliError(f"cannot write the folder {path}: it is a file")
    # An existing folder may be a mount point, and a rename cannot cross file systems.
    scratch = (path if path.is_dir() else path.parent) / _scratch_name()
    scratch.mkdir(parents=True)
    try:
        yield scratch
        if path.is_dir():
            _move_entries(scratch, path)
        else:
            scratch.rename(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _scratch_name() -> str:
    return f".partial-{uuid.uuid4().hex[:12]}"


def _move_entries(source: Path, target: Path) -> None:
    for entry in sorted(source.iterdir()):
        old = target / entry.name
        if entry.is_dir() and old.is_dir():
            # Moved into the scratch folder, which the caller then removes.
            old.rename(source / _scratch_name())
        entry.replace(old)
