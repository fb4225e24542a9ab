"""Output that appears whole or not at all."""

import os
import shutil
import sys
import uuid
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.full_disk import writing

_SCRATCH_PREFIX = ".partial-"


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yields a scratch path, with the same name, that becomes `path` on success."""
    if path.is_dir():
        raise LambdaNliError(f"cannot write the file {path}: it is a folder")
    with writing(path):
        if path.exists() and not path.is_file():
            yield path  # a pipe or a device, which a rename would destroy
            return
        target = path.resolve()  # a link keeps pointing at its file
        with _scratch_folder(target.parent, target.name) as scratch:
            draft = scratch / target.name
            yield draft
            with suppress(OSError):  # there may be no earlier file, or no modes on this disk
                shutil.copymode(target, draft)
            draft.replace(target)


@contextmanager
def atomic_directory(path: Path, *, index: str | None = None) -> Iterator[Path]:
    """Yields an empty scratch folder that becomes `path` on success.

    A folder that already exists keeps its other files: only entries of the same name are replaced.
    With `index`, the file that lists the others, a kill among those renames leaves an index and
    some of its own files, never a mix of old and new.
    """
    if path.exists() and not path.is_dir():
        raise LambdaNliError(f"cannot write the folder {path}: it is a file")
    # An existing folder may be a mount point, and a rename cannot cross file systems.
    place = next(folder for folder in (path, *path.absolute().parents) if folder.is_dir())
    with writing(path), _scratch_folder(place, path.resolve().name) as scratch:
        draft = scratch / "new"
        draft.mkdir()
        yield draft
        if path.is_dir():
            _move_entries(draft, path, index)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.rename(path)


def is_scratch(path: Path) -> bool:
    """Whether a write is under way at `path`, or was killed there."""
    return path.name.startswith(_SCRATCH_PREFIX)


def remove_if_abandoned(scratch: Path) -> None:
    with _locked(scratch) as is_abandoned:
        if is_abandoned:
            shutil.rmtree(scratch, ignore_errors=True)


def _move_entries(draft: Path, folder: Path, index: str | None) -> None:
    names = sorted(os.listdir(draft), key=lambda name: (name != index, name))
    for name in names:
        old = folder / name
        if name != index and old.exists() and (index or old.is_dir()):
            old.rename(draft.with_name(f"old-{name}"))  # removed with the scratch folder
    for name in names:
        (draft / name).replace(folder / name)


@contextmanager
def _scratch_folder(place: Path, target_name: str) -> Iterator[Path]:
    """First clears what a killed write of the same target left, which may be filling the disk."""
    prefix = f"{_SCRATCH_PREFIX}{zlib.crc32(os.fsencode(target_name)):08x}-"
    for earlier in place.glob(f"{prefix}*"):
        remove_if_abandoned(earlier)
    scratch = place / f"{prefix}{uuid.uuid4().hex[:8]}"
    scratch.mkdir(parents=True)
    with _locked(scratch):
        try:
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """Yields whether the lock was had. The system frees it when its holder dies."""
    with ExitStack() as stack:
        is_locked = False
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                is_locked = True
        yield is_locked
