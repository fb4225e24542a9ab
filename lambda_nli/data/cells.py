"""Splits delimited lines into cells.

Spreadsheets quote cells, and a quoted cell may span lines. SNLI, MNLI and GLUE never quote, so
their quote marks belong to the sentences: read as CSV, an open one swallows the rows after it.
"""

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress

from more_itertools import peekable

from lambda_nli.data.labels import looks_like_label
from lambda_nli.data.pairs import BadRowError
from lambda_nli.data.row_limits import MAX_COLUMNS, MAX_LINES_PER_ROW, MAX_ROW_CHARS

_UNMATCHED = 'a quote mark is unmatched; inside quotes, write one as ""'
_TOO_LONG = (
    f"a quoted cell goes on past {MAX_ROW_CHARS:,} characters or {MAX_LINES_PER_ROW:,} lines"
)


def is_fence(line: str) -> bool:
    """Text copied from a README or a chat comes inside a code fence."""
    return line.startswith("```") and (line.rstrip() == "```" or line[3:].rstrip().isalnum())


def split_line(line: str, separator: str) -> list[str]:
    """The cells of one line, for looking at a file's first lines."""
    if '"' in line:
        with suppress(csv.Error):
            cells, is_open = _parse(line, separator)
            if not is_open:
                return cells[: MAX_COLUMNS + 1]
    return line.split(separator, MAX_COLUMNS)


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
        cells = line.split(separator, MAX_COLUMNS)
        if '"' not in line or (unquoted and len(cells) == width):
            if not is_fence(line):
                yield number, cells
            continue
        quoted = _quoted_row(line, ahead, separator, width)
        stands_alone = separator == "\t" or (len(cells) == width and line.count('"') % 2 == 0)
        yield number, cells if isinstance(quoted, BadRowError) and stands_alone else quoted


def _quoted_row(
    line: str, ahead: "peekable[tuple[int, str]]", separator: str, width: int
) -> list[str] | BadRowError:
    """The row as a spreadsheet means it. Only a row that parses uses up later lines."""
    taken: list[tuple[int, str]] = []
    try:
        cells, is_open = _parse(line, separator)
        if is_open:
            # Should this fail midway, `taken` still holds the lines to give back.
            taken.extend(_to_closing_quote(ahead, separator, len(line), width - len(cells)))
            lines = [line, *(text for _, text in taken)]
            cells, is_open = _parse("\n".join(lines), separator)
            if is_open or _joins_rows(cells, lines, separator, width):
                raise BadRowError(_UNMATCHED)
        if separator == "\t" and len(cells) < width <= line.count(separator) + 1:
            raise BadRowError(_UNMATCHED)
    except (csv.Error, BadRowError) as error:
        ahead.prepend(*taken)
        return error if isinstance(error, BadRowError) else BadRowError(_UNMATCHED)
    return cells


def _to_closing_quote(
    ahead: Iterator[tuple[int, str]], separator: str, size: int, cells_left: int
) -> Iterator[tuple[int, str]]:
    """Ends early where the row has more cells than the header, which keeps the time linear."""
    for count, (number, line) in enumerate(ahead, 2):
        yield number, line
        size += len(line) + 1
        if size > MAX_ROW_CHARS or count > MAX_LINES_PER_ROW:
            raise BadRowError(f"{_TOO_LONG}; if it should end sooner, {_UNMATCHED}")
        if '"' in line:
            cells, is_open = _parse(f'"{line}', separator)
            cells_left -= len(cells) - 1
            if not is_open or cells_left < 0:
                return


def _joins_rows(cells: list[str], lines: list[str], separator: str, width: int) -> bool:
    """Whether stray quote marks on two rows happen to pair up."""
    whole_rows = [line.count(separator) + 1 >= width for line in lines if line.strip()]
    if separator == "\t":
        return whole_rows[0] and whole_rows[-1]
    # Prose holds commas too, so it takes a label next to the line break to tell.
    before, after = next(cell for cell in cells if "\n" in cell).split("\n", 2)[:2]
    neighbours = before.rsplit(separator, 1)[1:] + after.split(separator, 1)[:-1]
    return 2 * sum(whole_rows) > len(whole_rows) + 1 and any(map(_is_label_cell, neighbours))


def _is_label_cell(cell: str) -> bool:
    """A year, or the 200 of "1,200", is no label's code."""
    cell = cell.strip()
    return bool(cell) and looks_like_label(cell) and not (cell.isdigit() and len(cell) > 1)


def _parse(text: str, separator: str) -> tuple[list[str], bool]:
    """The cells, and whether the last is a quoted one that is still open."""
    if len(text) > csv.field_size_limit():
        csv.field_size_limit(MAX_ROW_CHARS)
    # The reader takes the second string only if the first has left a quote open.
    texts = [text.rstrip(" "), '"']
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num > 1
