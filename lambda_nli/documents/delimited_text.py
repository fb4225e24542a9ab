"""CSV and TSV, as a table whose cells know their place in the text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from lambda_nli.documents.blocks import Table, TableRow
from lambda_nli.documents.markdown_inline import without_stray_markup
from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.table_wording import first_row_names_columns, is_number
from lambda_nli.documents.units import Wording

_DELIMITERS = "\t,;"
_FIRST_LINE = re.compile(r"[\s\ufeff]*(?:sep=(.)\r?\n)?([^\r\n]*)")
_DOUBLED_QUOTE = re.compile('""')
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_LINE = re.compile(r"[^\r\n]+")
_COMMENT = re.compile(r"^#+ +(?=\w)(?!of )")
_MOST_TITLE_LINES = 10
_MOST_WORDS_IN_A_NAME = 5


class BrokenRow(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def delimited_table(text: str, start: int, end: int) -> Table:
    """For what is known to be a table. Lines over it are its caption. Raises `BrokenRow`."""
    start, titles = _titles(text, start, end)
    start, delimiter, _ = _layout(text, start, end)
    rows = [row for row in _rows(text, start, end, delimiter) if _filled(row) != ["```"]]
    # A spreadsheet pads its title with empty cells.
    width = max(map(len, map(_filled, rows[:_MOST_TITLE_LINES])), default=0)
    while width > 2 and len(_filled(rows[0])) == 1 and rows[0].cells[0].text:
        titles.append(rows.pop(0).cells[0])
    caption = Wording.joined(" ", titles) if titles else None
    if len(rows) > 2 and _groups_columns(*rows[:3]):
        groups: list[Wording] = []
        for cell in rows[0].cells:
            groups.append(groups[-1] if groups and not cell.text else cell)
        columns = zip_longest(groups, rows[1].cells, fillvalue=Wording(()))
        return Table([Wording.joined(" ", names) for names in columns], rows[2:], caption)
    names = [cell.text for row in rows[:1] for cell in row.cells]
    if first_row_names_columns(rows) or (len(rows) > 1 and not any(map(is_number, names))):
        return Table(rows[0].cells, rows[1:], caption)
    return Table((), rows, caption)


def guessed_table(text: str, start: int, end: int) -> Table | None:
    """None unless short names stand over rows of the same width."""
    start, delimiter, first_line = _layout(text, start, end)
    if delimiter not in first_line or len(first_line) > 10_000 or _THOUSANDS.search(first_line):
        return None
    if is_closed(first_line) or first_line.startswith(("#", "- ", "* ", "|", "<", ">")):
        return None
    try:
        remaining = _rows(text, start, end, delimiter)
        rows = list(islice(remaining, 2))
        if len(rows) < 2 or len(rows[0].cells) != len(rows[1].cells):
            return None
        names = [cell.text for cell in rows[0].cells]
        if not all(names[1:]) or any(len(name.split()) > _MOST_WORDS_IN_A_NAME for name in names):
            return None
        rows += remaining
    except BrokenRow:
        return None
    if len(names) < 2 or any(len(row.cells) != len(names) for row in rows):
        return None
    has_names = first_row_names_columns(rows) or not any(map(is_number, names))
    # Prose has a space after its commas, so then only a column of numbers shows a table.
    columns = zip(*(row.cells for row in rows[1:]), strict=True)
    if f"{delimiter} " in first_line and not (
        has_names and any(all(is_number(cell.text) for cell in column) for column in columns)
    ):
        return None
    return Table(rows[0].cells, rows[1:]) if has_names else Table((), rows)


def _titles(text: str, start: int, end: int) -> tuple[int, list[Wording]]:
    """Where the first line with a delimiter starts, and the lines before it."""
    titles: list[Wording] = []
    for line in islice(_LINE.finditer(text, start, end), _MOST_TITLE_LINES):
        has_delimiter = any(delimiter in line[0] for delimiter in _DELIMITERS)
        if line[0].startswith('"') or (has_delimiter and not _COMMENT.match(line[0])):
            return line.start(), titles
        title = Wording.verbatim(text, *line.span()).sub(_COMMENT, "").collapsed()
        titles += [title] if title.text and not title.text.startswith("```") else []
    return start, []


def _filled(row: TableRow) -> list[str]:
    return [cell.text for cell in row.cells if cell.text]


def _groups_columns(row: TableRow, second: TableRow, third: TableRow) -> bool:
    """Whether it has the gaps that merged cells leave, over names, over numbers."""
    gaps = sum(not cell.text for cell in row.cells[1:])
    has_numbers = [any(map(is_number, _filled(below))) for below in (second, third)]
    return 3 * gaps >= len(row.cells) and has_numbers == [False, True]


def _layout(text: str, start: int, end: int) -> tuple[int, str, str]:
    """Where the rows start, their delimiter, and the first line."""
    head = _FIRST_LINE.match(text, start, end)
    assert head
    # An empty first cell leaves a tab at the start.
    start = head.start(2)
    while start > head.start() and text[start - 1] == "\t":
        start -= 1
    line = text[start : head.end()]
    unquoted = "".join(line.split('"')[::2])
    return start, head[1] or ("\t" if "\t" in line else max(_DELIMITERS, key=unquoted.count)), line


def _rows(text: str, start: int, end: int, delimiter: str) -> Iterator[TableRow]:
    csv.field_size_limit(max(csv.field_size_limit(), end - start))
    stream = io.StringIO(text[start:end], newline="")
    # Most programs that write tabs quote nothing.
    has_quotes = delimiter != "\t" or not re.search(
        r'(?m)(?:^|\t)"[^"\t]*+"[^"\t\r\n]', text[start:end]
    )
    reader = csv.reader(
        stream,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
        strict=True,
        skipinitialspace=True,
    )
    row_start, line = start, 1
    try:
        for values in reader:
            cells, at = [], row_start
            for value in values:
                while text[at : at + 1] == " ":
                    at += 1
                if has_quotes and text[at : at + 1] == '"':
                    size = len(value) + value.count('"') + 2
                    cell = Wording.verbatim(text, at + 1, at + size - 1).sub(_DOUBLED_QUOTE, '"')
                else:
                    size = len(value)
                    cell = Wording.verbatim(text, at, at + size)
                cells.append(without_stray_markup(cell).collapsed())
                at += size + 1
            if any(cell.text for cell in cells):
                yield TableRow(row_start, at - 1, cells)
            row_start, line = start + stream.tell(), reader.line_num + 1
    except csv.Error as error:
        line += text.count("\n", 0, start)
        raise BrokenRow(line, f"has a misplaced or unclosed quote ({error})") from None
