"""Splits delimited lines into cells.

Spreadsheets quote cells, and a quoted cell may span lines. SNLI, MNLI and GLUE never quote, so
their quote marks belong to the sentences: read as CSV, an open one swallows the rows after it.
"""

import csv
from collections.abc import Iterator, Sequence

from more_itertools import peekable

from lambda_nli.data.labels import looks_like_label
from lambda_nli.data.pairs import BadRowError

MAX_LINES_PER_ROW = 100


def split_line(line: str, separator: str) -> list[str]:
    """The cells of one line, for looking at a file's first lines."""
    try:
        return _parse([line], separator) or line.split(separator)
    except csv.Error:
        return line.split(separator)


def quotes_are_text(head: Sequence[str], separator: str) -> bool:
    """Whether a tab-separated file has more stray quote marks than quoted cells."""
    if separator != "\t":
        return False
    cells = [cell.strip() for line in head for cell in line.split("\t") if '"' in cell]
    stray = [cell for cell in cells if '"' in cell.strip('"').replace('""', "")]
    quoted = [cell for cell in cells if cell[0] == cell[-1] == '"' and cell not in stray]
    return len(stray) > len(quoted)


def split_rows(
    lines: Iterator[tuple[int, str]], separator: str, width: int, *, unquoted: bool
) -> Iterator[tuple[int, list[str] | BadRowError]]:
    """Each row's cells, or its fault, with the line on which it starts."""
    ahead = peekable(lines)
    for number, line in ahead:
        cells = line.split(separator)
        if '"' not in line or (unquoted and len(cells) == width):
            yield number, cells
        elif quoted := _quoted_row(line, ahead, separator, width):
            yield number, quoted
        elif separator == "\t" or (len(cells) == width and line.count('"') % 2 == 0):
            yield number, cells
        else:
            yield number, BadRowError('a quote mark is unmatched; inside quotes, write one as ""')


def _quoted_row(
    line: str, ahead: "peekable[tuple[int, str]]", separator: str, width: int
) -> list[str] | None:
    """The row as a spreadsheet means it, or None. Only a row that parses uses up later lines."""
    lines = [line]
    try:
        while (cells := _parse(lines, separator)) is None and len(lines) < MAX_LINES_PER_ROW:
            lines.append(ahead[len(lines) - 1][1])
    except (csv.Error, IndexError):
        return None
    whole_rows = [len(text.split(separator)) >= width for text in lines]
    if cells is None or (separator == "\t" and whole_rows[0] and len(cells) < width):
        return None
    if len(lines) > 1 and _joins_two_rows(cells, whole_rows, separator):
        return None
    for _ in lines[1:]:
        next(ahead)
    return cells


def _joins_two_rows(cells: list[str], whole_rows: list[bool], separator: str) -> bool:
    """Whether stray quote marks on two rows happen to pair up."""
    if not (whole_rows[0] and whole_rows[-1]):
        return False
    if separator == "\t":
        return True
    # Prose holds commas too, so it takes a label next to the line break to tell.
    before, after = next(cell for cell in cells if "\n" in cell).split("\n")[:2]
    neighbours = before.split(separator)[1:][-1:] + after.split(separator)[:-1][:1]
    return any(cell.strip() and looks_like_label(cell) for cell in neighbours)


def _parse(lines: list[str], separator: str) -> list[str] | None:
    """None where the last quoted cell is still open."""
    text = "\n".join(lines).rstrip(" ")
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        if "unexpected end of data" in str(error):
            return None
        raise
