"""Lines of text from a file, however it was compressed, encoded or ended."""

import bz2
import codecs
import gzip
import io
import logging
import lzma
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO

from lambda_nli.errors import InputError
from lambda_nli.files.binary_formats import binary_format

logger = logging.getLogger(__name__)

# Generous, since a corpus may stand on one line. Other readers have lower limits of their own.
MAX_LINE_CHARS = 250_000_000

STANDARD_INPUT = Path("-")

_HEAD_BYTES = 1 << 16
_PIECE_CHARS = 1 << 16
_DECOMPRESSORS: tuple[tuple[bytes, Callable[[Any], Any]], ...] = (
    (rb"\x1f\x8b", gzip.open),
    (rb"BZh[1-9]1AY&SY", bz2.open),
    (rb"\xfd7zXZ\x00", lzma.open),
)
# These put NUL bytes in English text, as no other encoding does.
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Offered all its code pages, charset-normalizer reads "£40" as Polish and "It’s" as Chinese.
_CODE_PAGES = ["cp1252", "mac_roman", "cp1251", "cp1253", "cp932", "gb18030", "cp949"]
_CLOSE_CALL = 0.1
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


def read_text(path: Path, *, encoding: str | None = None, max_chars: int) -> str:
    """The whole text, with \\n between lines and none at the end. Path("-") is standard input."""
    pieces, size = [], 0
    for piece in read_pieces(path, encoding=encoding):
        pieces.append(piece)
        size += len(piece)
        if size - piece.endswith("\n") > max_chars:
            cause = f"is past the limit of {max_chars:,} characters; split it"
            raise InputError(name_of(path), None, cause)
    return "".join(pieces).removesuffix("\n")


def read_lines(path: Path, *, encoding: str | None = None) -> Iterator[str]:
    """The file's lines, without their endings."""
    return whole_lines(read_pieces(path, encoding=encoding), name_of(path))


def decode_lines(stream: BinaryIO, name: str, *, encoding: str | None = None) -> Iterator[str]:
    """The stream's lines, without their endings. It need not be seekable, and stays open."""
    return whole_lines(decode_pieces(stream, name, encoding=encoding), name)


def name_of(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def read_pieces(path: Path, *, encoding: str | None = None) -> Iterator[str]:
    with open_bytes(path) as stream:
        yield from decode_pieces(stream, name_of(path), encoding=encoding)


def open_bytes(path: Path) -> AbstractContextManager[BinaryIO]:
    if path == STANDARD_INPUT:
        return nullcontext(sys.stdin.buffer)
    try:
        return open(path.expanduser(), "rb")
    except FileNotFoundError:
        raise InputError(path, None, "no such file") from None
    except IsADirectoryError:
        raise InputError(path, None, "is a folder; name a file inside it") from None
    except OSError as error:
        raise InputError(path, None, f"cannot be opened: {error.strerror}") from None


def whole_lines(pieces: Iterable[str], name: str, limit: int | None = None) -> Iterator[str]:
    """Joins pieces into lines without endings, and stops at the first line past the limit."""
    limit = limit or MAX_LINE_CHARS
    number, size = 1, 0
    unfinished: list[str] = []
    for piece in pieces:
        text = piece.removesuffix("\n")
        unfinished.append(text)
        if (size := size + len(text)) > limit:
            raise InputError(name, number, f"is longer than {limit:,} characters")
        if len(text) < len(piece):
            yield "".join(unfinished)
            number, size, unfinished = number + 1, 0, []
    if unfinished:
        yield "".join(unfinished)


def decode_pieces(stream: BinaryIO, name: str, *, encoding: str | None = None) -> Iterator[str]:
    """The text a line at a time, each ending in \\n, and a long line in several pieces."""
    number = 0
    try:
        source = _decompressed(stream)
        if description := binary_format(source.head):
            raise InputError(name, None, f"is {description}")
        if not encoding and b"\0" in source.head:
            encoding = _detect(source.head[:_HEAD_BYTES], _WIDE_ENCODINGS)
        recoder = _Recoder(name, source.head, encoding)
        buffered = io.BufferedReader(source, _HEAD_BYTES)
        text = io.TextIOWrapper(buffered, encoding or "utf-8", errors="surrogateescape")
        while piece := text.readline(_PIECE_CHARS):
            if "\0" in piece:
                cause = "holds a NUL byte: the file is binary or damaged"
                raise InputError(name, number + 1, cause)
            yield piece if piece.isascii() else recoder.recode(piece, number + 1)
            number += piece.endswith("\n")
    except EOFError:
        raise InputError(name, None, "is cut short: its compressed data ends early") from None
    except UnicodeError as error:
        raise InputError(name, None, f"is damaged, or is not {encoding}: {error}") from None
    except (OSError, zlib.error, lzma.LZMAError) as error:
        raise InputError(name, None, f"is damaged after {number:,} lines: {error}") from None


class Peeked(io.RawIOBase):
    """A stream whose first bytes can be looked at and still be read."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self.head = b""
        while len(self.head) < _HEAD_BYTES and (more := stream.read(_HEAD_BYTES)):
            self.head += more
        self._unread = io.BytesIO(self.head)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._unread.read(len(buffer)) or self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _decompressed(stream: BinaryIO) -> Peeked:
    source = Peeked(stream)
    for signature, decompress in _DECOMPRESSORS:
        if re.match(signature, source.head):
            return Peeked(decompress(io.BufferedReader(source)))
    return source


def _detect(sample: bytes, candidates: list[str]) -> str | None:
    """charset-normalizer's choice. A close call goes to the first candidate, the commonest."""
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=candidates)
    if not (best := matches.best()):
        return None
    close = (match for match in matches if match.chaos <= best.chaos + _CLOSE_CALL)
    is_first = any(candidates[0] in match.could_be_from_charset for match in close)
    return candidates[0] if is_first else best.encoding


class _Recoder:
    """Decodes again the lines that were not UTF-8; the first may come anywhere in a file."""

    def __init__(self, name: str, head: bytes, stated: str | None) -> None:
        self._name = name
        self._head = head
        self._stated = stated
        self._decoder: codecs.IncrementalDecoder | None = None

    def recode(self, piece: str, number: int) -> str:
        # Files that were joined end to end have a byte-order mark at each seam.
        piece = piece.removeprefix("\ufeff")
        if not _UNDECODED_BYTE.search(piece):
            return piece
        if not self._stated and b"\0" in self._head:
            raise InputError(self._name, None, "is binary, not text")
        if not self._stated:
            data = piece.encode("utf-8", "surrogateescape")
            if not self._decoder and (encoding := _detect(self._sample(data), _CODE_PAGES)):
                logger.info("%s: not UTF-8; read as %s (see --encoding)", self._name, encoding)
                self._decoder = codecs.getincrementaldecoder(encoding)()
            if self._decoder:
                with suppress(UnicodeDecodeError):
                    return self._decoder.decode(data, final=len(piece) < _PIECE_CHARS)
        cause = f"is not {self._stated or 'UTF-8'}; name its encoding with --encoding"
        raise InputError(self._name, number, f"{cause}, or save it as UTF-8")

    def _sample(self, data: bytes) -> bytes:
        lines = dict.fromkeys([*self._head.splitlines()[:-1], data.removesuffix(b"\n")])
        return b"\n".join(line for line in lines if line.decode("utf-8", "ignore").encode() != line)
