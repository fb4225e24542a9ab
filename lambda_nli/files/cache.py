"""Cache entries that are made once, however many processes ask for them."""

import logging
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import AcquireReturnProxy, FileLock, Timeout

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.full_disk import writing

logger = logging.getLogger(__name__)


def data_dir() -> Path | None:
    """The user's own folder of data sets, which is only ever read."""
    chosen = os.environ.get("LAMBDA_NLI_DATA")
    if not chosen:
        return None
    folder = Path(chosen).expanduser().absolute()
    if not folder.is_dir():
        raise LambdaNliError(f"LAMBDA_NLI_DATA names {folder}, which is not a folder")
    return folder


def made_once(path: Path, make: Callable[[Path], object]) -> Path:
    """Returns `path`. If it is absent, `make` first writes a file or folder to a scratch path.

    That path has the same name, in a folder of its own, where `make` may leave other files.
    """
    if path.exists():
        return path
    with _acquire_lock(path), writing(path):
        if not path.exists():
            # The name is fixed, so that what a killed process left is cleared by the next.
            folder = path.with_name(f".{path.name}.partial")
            _remove(folder)
            folder.mkdir()
            try:
                make(folder / path.name)
                (folder / path.name).rename(path)
            finally:
                _remove(folder)
    return path


def _acquire_lock(path: Path) -> AcquireReturnProxy:
    lock = FileLock(path.with_name(f".{path.name}.lock"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return lock.acquire(timeout=1)
    except Timeout:
        logger.info("waiting for another process that is making %s", path)
        return lock.acquire()
    except OSError as error:
        raise LambdaNliError(
            f"cannot write to the cache at {path.parent}: {error.strerror}; "
            "set LAMBDA_NLI_CACHE to another folder"
        ) from None


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
