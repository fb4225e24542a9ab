"""Rows of a CSV or TSV file: finds the separator and the header."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from lambda_nli.data.cells import quotes_are_text, split_line, split_rows
from lambda_nli.data.headers import Header
from lambda_nli.data.named_cells import (
    MAX_TITLE_LINES,
    header_names,
    named_rows,
    without_blank_tail,
)
from lambda_nli.data.pairs import BadRowError
from lambda_nli.data.row_limits import MAX_COLUMNS
from lambda_nli.errors import InputError

logger = logging.getLogger(__name__)

_SEPARATORS = ("\t", ",", ";", "|")


@dataclass(frozen=True)
class _Layout:
    separator: str
    names: tuple[str, ...]
    lines_before_data: int


def table_rows(
    name: str, head: Sequence[str], lines: Iterator[str], header: Header
) -> Iterator[tuple[int, dict[str, str] | BadRowError]]:
    """Each row by column name, or its fault, with the line on which it starts."""
    layout = _find_header(name, head, header) or _find_headerless(name, head, header)
    unquoted = quotes_are_text(head, layout.separator)
    data = islice(enumerate(lines, 1), layout.lines_before_data, None)
    rows = split_rows(data, layout.separator, len(layout.names), unquoted=unquoted)
    return named_rows(rows, layout.names, header)


def is_header_line(line: str, header: Header) -> bool:
    splits = (split_line(line, separator) for separator in _SEPARATORS)
    return any(header.find(tuple(map(str.strip, cells))) for cells in splits)


def _separators(head: Sequence[str]) -> tuple[tuple[str, ...], int]:
    """The separators to try, and the lines taken by Excel's `sep=` hint."""
    hint = head[0].strip('" ')
    if hint[:4].lower() == "sep=" and len(hint) == 5 and hint[4] != '"':
        return (hint[4], *_SEPARATORS), 1
    return _SEPARATORS, 0


def _find_header(name: str, head: Sequence[str], header: Header) -> _Layout | None:
    separators, start = _separators(head)
    for number, line in enumerate(head[: MAX_TITLE_LINES + 1], 1):
        for separator in separators:
            if names := header_names(name, number, split_line(line, separator), header):
                if any(title.strip(f" {separator}") for title in head[start : number - 1]):
                    logger.info("%s: ignored the text above the header on line %d", name, number)
                return _Layout(separator, names, number)
    return None


def _find_headerless(name: str, head: Sequence[str], header: Header) -> _Layout:
    separators, start = _separators(head)
    sample = [(n, line) for n, line in enumerate(head, 1) if n > start and line.strip()][:20]
    if not sample:
        raise InputError(name, None, "is empty")
    tables = {
        separator: [without_blank_tail(split_line(line, separator)) for _, line in sample]
        for separator in separators
    }
    for separator, rows in tables.items():
        names = header.infer([row for row in rows if row]) if any(rows) else None
        # Any prose has commas, so only tabs mark two bare sentences.
        if names and (len(names) > 2 or separator == "\t"):
            logger.info("%s: no header; read the columns as %s", name, ", ".join(names))
            return _Layout(separator, names, start)
    # The likeliest header is the first row with several cells, since a title has one.
    rows = max(tables.values(), key=lambda rows: sum(len(row) > 1 for row in rows))
    place = next((place for place, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    if len(rows[place]) > MAX_COLUMNS:
        raise InputError(name, sample[place][0], f"has more than {MAX_COLUMNS:,} columns")
    raise InputError(name, sample[place][0], header.describe_missing(rows[place]))
