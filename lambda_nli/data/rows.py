"""The rows of a file in any format, as mappings with line numbers."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, cast

from lambda_nli.data.cells import is_fence
from lambda_nli.data.headers import Header
from lambda_nli.data.json_rows import is_json, json_rows
from lambda_nli.data.parquet_rows import parquet_rows
from lambda_nli.data.row_limits import MAX_ROW_CHARS
from lambda_nli.data.table_rows import is_header_line, table_rows
from lambda_nli.data.workbook_rows import workbook_rows
from lambda_nli.errors import InputError
from lambda_nli.files.binary_formats import PARQUET, WORKBOOK
from lambda_nli.files.text_files import Peeked, decode_pieces, name_of, open_bytes, whole_lines

_HEAD_LINES = 200
_HEAD_CHARS = 1_000_000


def read_rows(
    path: Path, header: Header, *, encoding: str | None = None, sheet: str | None = None
) -> Iterator[tuple[int, Any]]:
    """Each row, or the BadRowError in its place, with the line on which it starts.

    The content decides the format, and Path("-") is standard input. A table's cells are strings.
    JSON values come as they are, so one may be no mapping, or lack the header's columns.
    """
    name = name_of(path)
    with open_bytes(path) as stream:
        source = Peeked(stream)
        if WORKBOOK.match(source.head):
            with _from_the_start(stream, source) as file:
                yield from workbook_rows(name, file, header, sheet)
        elif sheet is not None:
            raise InputError(name, None, "is not a workbook, so it has no sheets")
        elif PARQUET.match(source.head):
            with _from_the_start(stream, source) as file:
                yield from parquet_rows(name, file, header)
        else:
            pieces = decode_pieces(cast(BinaryIO, source), name, encoding=encoding)
            yield from _text_rows(name, pieces, header)


@contextmanager
def _from_the_start(stream: BinaryIO, source: Peeked) -> Iterator[BinaryIO]:
    """Workbooks and Parquet have their index at the end, so a pipe is first copied."""
    if stream.seekable():
        stream.seek(0)
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(source, copy)
        copy.seek(0)
        yield copy


def _text_rows(name: str, pieces: Iterator[str], header: Header) -> Iterator[tuple[int, Any]]:
    start = _first_pieces(pieces)
    head = ["" if is_fence(line) else line for line in whole_lines(start, name)]
    if not any(map(str.strip, head)):
        raise InputError(name, None, "is empty")
    pieces = chain(start, pieces)
    if is_json(head, lambda line: is_header_line(line, header)):
        return json_rows(name, head, pieces, header)
    return table_rows(name, head, whole_lines(pieces, name, MAX_ROW_CHARS), header)


def _first_pieces(pieces: Iterator[str]) -> list[str]:
    """Enough to tell the format by, and never the whole of a very long line."""
    start, size, lines = [], 0, 0
    for piece in pieces:
        start.append(piece)
        size += len(piece)
        lines += not piece.isspace()
        if lines == _HEAD_LINES or size > _HEAD_CHARS:
            break
    return start
