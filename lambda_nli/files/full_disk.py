"""One message for a full disk, whichever library met it."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike

from lambda_nli.errors import LambdaNliError

_CODES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# NumPy, SQLite and the libraries written in Rust give no error number.
_SYMPTOMS = re.compile(
    r"^\d+ requested and \d+ written|^database or disk is full|^disk I/O error"
    rf"|\(os error ({'|'.join(map(str, _CODES))})\)"
)


class FullDiskError(LambdaNliError, OSError):
    """A write that failed for want of space."""


@contextmanager
def writing(path: str | PathLike[str]) -> Iterator[None]:
    """Names `path` if the disk fills within the block."""
    try:
        yield
    except LambdaNliError:
        raise
    except Exception as error:
        if not (cause := _full_disk_cause(error)):
            raise
        message = f"cannot write {path}: {cause}; free some space and try again"
        raise FullDiskError(message) from error


def _full_disk_cause(error: BaseException | None) -> str | None:
    while error is not None:
        if isinstance(error, OSError) and error.errno in _CODES:
            return os.strerror(error.errno)
        if _SYMPTOMS.search(str(error)):
            return f"the disk seems to be full ({error})"
        error = error.__context__  # torch fails a second time, as it closes the file
    return None
