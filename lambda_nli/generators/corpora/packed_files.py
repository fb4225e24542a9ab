"""The files inside a tar or zip archive, whose damage is never passed over."""

import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Self, cast

from lambda_nli.errors import InputError

_Opener = Callable[[], IO[bytes]]

ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
DAMAGE = (
    tarfile.TarError, zipfile.BadZipFile, gzip.BadGzipFile, lzma.LZMAError, zlib.error, EOFError,
)  # fmt: skip
# A damaged header gets through zipfile's own checks in many ways.
_HEADER_DAMAGE = (*DAMAGE, OSError, ValueError, IndexError, NotImplementedError)
_BYTES_PER_READ = 1 << 20
# Word's, Excel's and LibreOffice's files are zip archives of XML.
_OFFICE_ENTRIES = frozenset({"[Content_Types].xml", "mimetype"})


def is_archive(path: Path) -> bool:
    if path.name.lower().endswith(ARCHIVE_SUFFIXES):
        return True
    try:
        return path.is_file() and (zipfile.is_zipfile(path) or _has_tar_header(path))
    except _HEADER_DAMAGE:
        return False


def packed_files(path: Path) -> Iterator[tuple[str, _Opener]]:
    """Each file's name, and how to open it until the next is asked for."""
    try:
        yield from _zip_files(path) if zipfile.is_zipfile(path) else _tar_files(path)
    except PermissionError:
        raise InputError(path, None, "permission denied") from None
    except _HEADER_DAMAGE as error:
        cause = str(error).partition("\n")[0].rstrip(":")
        raise InputError(path, None, f"the archive is damaged or cut short ({cause})") from error


def _has_tar_header(path: Path) -> bool:
    with tarfile.open(path) as archive:
        return archive.next() is not None


def _zip_files(path: Path) -> Iterator[tuple[str, _Opener]]:
    with zipfile.ZipFile(path) as archive:
        if not _OFFICE_ENTRIES.isdisjoint(archive.namelist()):
            raise InputError(path, None, "is an office document; save it as plain text or CSV")
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            if entry.flag_bits & 1:
                raise InputError(path, None, "the archive is encrypted; unpack it first")
            if not entry.is_dir():
                yield entry.filename, partial(_open_zipped, path, archive, entry)


def _open_zipped(path: Path, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(entry)
    except NotImplementedError:  # such as Deflate64, which Windows uses for large files
        cause = f"{entry.filename} is packed in a way that Python cannot read; unpack it first"
    except _HEADER_DAMAGE as error:
        cause = f"{entry.filename} is damaged ({error})"
    raise InputError(path, None, cause)


class _StrictEntry(tarfile.TarInfo):
    """tarfile takes a missing or damaged header for the end of the archive."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(archive)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
            raise
        except tarfile.HeaderError as error:
            raise tarfile.ReadError(str(error)) from None


def _tar_files(path: Path) -> Iterator[tuple[str, _Opener]]:
    with tarfile.open(path, tarinfo=_StrictEntry) as archive:
        for entry in archive:
            if entry.isfile():
                yield entry.name, cast(_Opener, partial(archive.extractfile, entry))
        # The checksum of a compressed archive comes after its last entry.
        while archive.fileobj.read(_BYTES_PER_READ):
            pass
