"""A table's rows as sentences that name their columns."""

import re
from collections.abc import Iterator, Sequence

from lambda_nli.documents.blocks import Table, TableRow
from lambda_nli.documents.field_wording import capitalised, closed, flag_predicate, key_in_words
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import FLAG_WORDS

# A small model mixes up the values of a longer row.
_MOST_CELLS = 6
_MOST_CHARS = 300
_NUMBER = re.compile(r"[-+−(]?[$€£¥]?\d[\d,. ]*\w{0,3}[%)]?")
_NO_NAME = Wording(())


def row_sentences(table: Table) -> Iterator[list[tuple[int, int, Wording]]]:
    """For each row, its parts and where they stand. Each part repeats the row's first cell."""
    names = [key_in_words(name) for name in table.columns]
    for row in table.rows:
        cells = [
            (names[at] if at < len(names) else _NO_NAME, cell)
            for at, cell in enumerate(row.cells)
            if cell.text
        ]
        if cells:
            yield list(_parts(row, cells))


def first_row_names_columns(rows: Sequence[TableRow]) -> bool:
    """For a table that does not say."""
    if len(rows) < 2:
        return False
    first = [cell.text for cell in rows[0].cells]
    if any(len(cell) > 60 or cell.endswith(":") for cell in first):
        return False
    if any(is_number(cell) and not _is_year(cell) for cell in first):
        return False
    return len(first) > 2 or (
        not is_number(first[-1] if first else "")
        and all(is_number(row.cells[-1].text) for row in rows[1:] if row.cells)
    )


def is_number(cell: str) -> bool:
    return len(cell) < 30 and _NUMBER.fullmatch(cell) is not None


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdigit() and cell[:2] in ("19", "20")


def _clause(name: Wording, cell: Wording) -> Wording:
    if name.text.islower() and cell.text.lower() in FLAG_WORDS:
        return Wording.of("it ", flag_predicate([name], FLAG_WORDS[cell.text.lower()], cell))
    return Wording.joined(" is ", (name, cell))


def _parts(
    row: TableRow, cells: Sequence[tuple[Wording, Wording]]
) -> Iterator[tuple[int, int, Wording]]:
    subject = capitalised(Wording.joined(" ", cells[0])) if cells[0][0].text else cells[0][1]
    groups: list[list[tuple[Wording, Wording]]] = []
    size = 0
    for name, cell in cells[1:]:
        size += len(name.text) + len(cell.text)
        if not groups or len(groups[-1]) == _MOST_CELLS or size > _MOST_CHARS:
            groups.append([])
            size = len(name.text) + len(cell.text)
        groups[-1].append((name, cell))
    if not groups:
        yield row.start, row.end, closed(subject)
    for group in groups:
        start, end = Wording.of(*(cell for _, cell in group)).origin() or (row.start, row.end)
        # A cell that spans rows stands in an earlier one.
        if group is groups[0] or start < row.start:
            start = row.start
        if group is groups[-1] or end <= start:
            end = row.end
        values = Wording.joined(", ", (_clause(*pair) for pair in group))
        yield (
            start,
            end,
            closed(Wording.of(subject, " " if subject.text[-1] == ":" else ": ", values)),
        )
