"""A table's rows as sentences that name their columns."""

import re
from collections.abc import Iterator, Sequence

from lambda_nli.documents.blocks import Table, TableRow
from lambda_nli.documents.field_wording import (
    capitalised,
    clause,
    closed,
    flag_clause,
    flag_of,
    flag_sentence,
    key_in_words,
    time_phrase,
    value_in_words,
)
from lambda_nli.documents.segmentation import is_question
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import FLAG_WORDS, PROPERTY_COLUMNS, VALUE_COLUMNS
from lambda_nli.text.english.inflections import has_part_of_speech
from lambda_nli.text.english.names import WORDS_THAT_ARE_GIVEN_NAMES
from lambda_nli.text.english.units import CURRENCY_SIGNS

# A small model mixes up the values of a longer row.
_MOST_CELLS = 6
_MOST_CHARS = 300
_NUMBER = re.compile(rf"[-+−(]?[{''.join(sorted(CURRENCY_SIGNS))}]?\d[\d,. ]*\w{{0,3}}[%)]?")
_NO_NAME = Wording(())
_BLANKS = ("-", "–", "—", "--")
# What is said again for each row or part must be short, or a wide table would fill the memory.
_LONGEST_REPEAT = 200

Part = tuple[int, int, Wording]


def row_sentences(table: Table) -> Iterator[list[Part]]:
    """For each row, its parts and where they stand. Each part repeats what names the row."""
    columns = [name.cut(0, _LONGEST_REPEAT) for name in table.columns]
    names = [key_in_words(name) for name in columns]
    is_of_pairs = len(names) == 2 and names[1].text.lower() in VALUE_COLUMNS
    # Where the rows are properties, the columns are the things that have them.
    is_comparison = len(names) > 2 and names[0].text.lower() in PROPERTY_COLUMNS | {""}
    for row in table.rows:
        cells = [
            (names[at] if at < len(names) else _NO_NAME, value_in_words(cell))
            for at, cell in enumerate(row.cells)
            if cell.text
        ]
        if len(cells) > 1 and row.cells[0].text and len(row.cells) <= len(names):
            first = row.cells[0]
            if is_of_pairs:
                name = first if names[0].text.lower() in PROPERTY_COLUMNS else _subject(cells[:1])
                yield [(row.start, row.end, _pair(name, cells[1][1]))]
                continue
            if is_comparison:
                pairs = [
                    pair for pair in zip(columns[1:], row.cells[1:], strict=False) if pair[1].text
                ]
                feature = key_in_words(first.cut(0, _LONGEST_REPEAT)) if names[0].text else None
                clauses = [(cell, _compared(feature, thing, cell)) for thing, cell in pairs]
                yield list(_parts(row, capitalised(first), clauses))
                continue
        if cells:
            named = [at for at, (name, _) in enumerate(cells) if name.text.lower() == "name"]
            if named and named[0] > 1:
                cells.insert(0, cells.pop(named[0]))
            # A rank or an id does not name a row as well as the words after it.
            is_numbered = len(cells) > 2 and cells[0][1].text.isdigit() and _is_name(*cells[1])
            clauses = [(cell, _clause(name, cell)) for name, cell in cells[1 + is_numbered :]]
            yield list(_parts(row, _subject(cells[: 1 + is_numbered]), clauses))


def first_row_names_columns(rows: Sequence[TableRow]) -> bool:
    """For a table that does not say."""
    if len(rows) < 2:
        return False
    first = [cell.text for cell in rows[0].cells]
    if any(len(cell) > 60 or cell.endswith(":") for cell in first):
        return False
    if any(is_number(cell) and not _is_year(cell) for cell in first):
        return False
    if len(first) == 2 and first[0].lower() in PROPERTY_COLUMNS | {"name"}:
        # "Name, City", but not "Name, Ada".
        second = first[1].lower()
        if has_part_of_speech(second, "NOUN") and second not in WORDS_THAT_ARE_GIVEN_NAMES:
            return True
    return len(first) > 2 or (
        not is_number(first[-1] if first else "")
        and all(is_number(row.cells[-1].text) for row in rows[1:] if row.cells)
    )


def is_number(cell: str) -> bool:
    return len(cell) < 30 and _NUMBER.fullmatch(cell) is not None


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdigit() and cell[:2] in ("19", "20")


def _is_name(column: Wording, cell: Wording) -> bool:
    is_words = cell.text[0].isalpha() and cell.text.lower() not in FLAG_WORDS
    return bool(column.text) and is_words and len(cell.text) <= 60


def _subject(cells: Sequence[tuple[Wording, Wording]]) -> Wording:
    named = [
        cell if name.text.lower() == "name" else Wording.joined(" ", (name, cell))
        for name, cell in cells
    ]
    subject = Wording.joined(", ", named)
    return capitalised(subject) if cells[0][0].text else subject


def _shown(cell: Wording) -> Wording:
    if cell.text in _BLANKS:
        return cell.reworded("not given")
    if cell.text in FLAG_WORDS and not cell.text.isalpha():
        return cell.reworded("yes" if FLAG_WORDS[cell.text] else "no")
    return cell


def _pair(name: Wording, value: Wording) -> Wording:
    if (flag := flag_of(name, value)) is not None:
        return flag_sentence([key_in_words(name)], flag, value)
    return _labelled(capitalised(name), _shown(value))


def _clause(name: Wording, cell: Wording) -> Wording:
    if not name.text or is_question(name.text):
        return Wording.joined(" ", (name, _shown(cell)))
    if when := time_phrase(name):
        return Wording.of(_shown(cell), " ", when)
    if (flag := flag_of(name, cell)) is not None:
        subject, predicate = flag_clause(name, flag, cell)
        return clause(subject or Wording.of("it"), predicate)
    return clause(name, Wording.of("is ", _shown(cell)))


def _compared(feature: Wording | None, thing: Wording, cell: Wording) -> Wording:
    """With no `feature`, the table does not say whether its rows or its columns are the things."""
    if feature and thing.text and (flag := flag_of(feature, cell)) is not None:
        subject, predicate = flag_clause(feature, flag, cell)
        if subject is None and not time_phrase(thing):
            return Wording.of(thing, " ", predicate)
    where = time_phrase(thing) or (Wording.of("for ", thing) if thing.text else thing)
    return Wording.joined(" ", (_shown(value_in_words(cell)), where))


def _labelled(label: Wording, values: Wording) -> Wording:
    return closed(Wording.of(label, " " if label.text.endswith((":", "?")) else ": ", values))


def _parts(
    row: TableRow, subject: Wording, clauses: Sequence[tuple[Wording, Wording]]
) -> Iterator[Part]:
    """`clauses` are the cells, each with what is said of it."""
    groups: list[list[tuple[Wording, Wording]]] = []
    size = 0
    for cell, said in clauses:
        size += len(said.text)
        if not groups or len(groups[-1]) == _MOST_CELLS or size > _MOST_CHARS:
            groups.append([])
            size = len(said.text)
        groups[-1].append((cell, said))
    if not groups:
        yield row.start, row.end, closed(subject)
    for group in groups:
        start, end = Wording.of(*(cell for cell, _ in group)).origin() or (row.start, row.end)
        # A cell that spans rows stands in an earlier one.
        if group is groups[0] or start < row.start:
            start = row.start
        if group is groups[-1] or end <= start:
            end = row.end
        yield start, end, _labelled(subject, Wording.joined(", ", (said for _, said in group)))
        subject = subject.cut(0, _LONGEST_REPEAT)
