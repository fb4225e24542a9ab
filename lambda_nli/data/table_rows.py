"""Rows of a CSV or TSV file: finds the separator and the header, and names each row's cells."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from lambda_nli.data.cells import quotes_are_text, split_line, split_rows
from lambda_nli.data.columns import describe_missing_columns, find_columns
from lambda_nli.data.labels import looks_like_label
from lambda_nli.data.names import plain_name
from lambda_nli.data.pairs import BadRowError
from lambda_nli.errors import InputError

logger = logging.getLogger(__name__)

MAX_TITLE_LINES = 30

_SEPARATORS = ("\t", ",", ";", "|")


@dataclass(frozen=True)
class _Layout:
    separator: str
    names: tuple[str, ...]
    lines_before_data: int


def table_rows(
    name: str, head: Sequence[str], lines: Iterator[str]
) -> Iterator[tuple[int, dict[str, str] | BadRowError]]:
    """Each row by column name, or its fault, with the line on which it starts."""
    layout = _find_header(name, head) or _find_headerless(name, head)
    unquoted = quotes_are_text(head, layout.separator)
    data = islice(enumerate(lines, 1), layout.lines_before_data, None)
    names = list(layout.names)
    needed = _cells_needed(layout.names)
    for number, cells in split_rows(data, layout.separator, len(names), unquoted=unquoted):
        if isinstance(cells, BadRowError):
            yield number, cells
        # Files that were joined end to end repeat their header.
        elif any(map(str.strip, cells)) and cells != names:
            yield number, _name_cells(cells, layout.names, needed)


def _separators(head: Sequence[str]) -> tuple[tuple[str, ...], int]:
    """The separators to try, and the lines taken by Excel's `sep=` hint."""
    hint = head[0].strip('" ')
    if hint[:4].lower() == "sep=" and len(hint) == 5 and hint[4] != '"':
        return (hint[4], *_SEPARATORS), 1
    return _SEPARATORS, 0


def _find_header(name: str, head: Sequence[str]) -> _Layout | None:
    separators, start = _separators(head)
    for number, line in enumerate(head[: MAX_TITLE_LINES + 1], 1):
        for separator in separators:
            names = _without_blank_tail([cell.strip() for cell in split_line(line, separator)])
            if find_columns(tuple(names)):
                _refuse_repeated_columns(name, number, names)
                if any(title.strip(f" {separator}") for title in head[start : number - 1]):
                    logger.info("%s: ignored the text above the header on line %d", name, number)
                return _Layout(separator, tuple(names), number)
    return None


def _refuse_repeated_columns(name: str, line: int, names: list[str]) -> None:
    columns = find_columns(tuple(names))
    plain = [plain_name(column) for column in names]
    for column in (columns.premise, columns.hypothesis, columns.label) if columns else ():
        if column and plain.count(plain_name(column)) > 1:
            raise InputError(name, line, f"two columns are named {column!r}; rename one")


def _find_headerless(name: str, head: Sequence[str]) -> _Layout:
    separators, start = _separators(head)
    sample = [(n, line) for n, line in enumerate(head, 1) if n > start and line.strip()][:20]
    if not sample:
        raise InputError(name, None, "is empty")
    for separator in separators:
        rows = [_without_blank_tail(split_line(line, separator)) for _, line in sample]
        if names := _headerless_names([row for row in rows if row], separator):
            logger.info("%s: no header; read the columns as %s", name, ", ".join(names))
            return _Layout(separator, names, start)
    number, line = sample[0]
    cells = max((split_line(line, separator) for separator in separators), key=len)
    raise InputError(name, number, f"no header row: {describe_missing_columns(cells)}")


def _headerless_names(rows: list[list[str]], separator: str) -> tuple[str, ...] | None:
    """The first row must fit too: otherwise it is a header with names that we don't know."""
    if not rows:
        return None
    # Only SciTail's order is taken: with the label elsewhere, either sentence may be the premise.
    fits = [list(map(looks_like_label, row)) == [False, False, True] for row in rows]
    if fits[0] and sum(fits) >= len(fits) / 2:
        return ("premise", "hypothesis", "label")
    # Any prose has commas, so only tabs mark two bare sentences.
    two_cells = all(len(row) == 2 and not looks_like_label(row[1]) for row in rows)
    if separator == "\t" and two_cells and all(" " in cell.strip() for cell in rows[0]):
        return ("premise", "hypothesis")
    return None


def _without_blank_tail(cells: list[str], keep: int = 0) -> list[str]:
    end = len(cells)
    while end > keep and not cells[end - 1].strip():
        end -= 1
    return cells[:end]


def _cells_needed(names: tuple[str, ...]) -> int:
    """Some writers leave out a row's last cells when they are empty; those of the pair must be."""
    columns = find_columns(names)
    used = (columns.premise, columns.hypothesis, columns.label) if columns else names
    return max(names.index(name) for name in used if name) + 1


def _name_cells(
    cells: list[str], names: tuple[str, ...], needed: int
) -> dict[str, str] | BadRowError:
    width = len(names)
    if len(cells) > width:
        cells = _without_blank_tail(cells, keep=width)
    if len(cells) > width and _holds_annotator_labels(cells, names):
        cells = [*cells[: width - 1], cells[-1]]
    if len(cells) > width:
        return BadRowError(
            f"expected {width} cells, but found {len(cells)}; "
            "put quotes around text that holds the separator"
        )
    if len(cells) < needed:
        return BadRowError(f"expected {width} cells, but found {len(cells)}")
    return dict(zip(names, cells + [""] * (width - len(cells)), strict=True))


def _holds_annotator_labels(cells: list[str], names: tuple[str, ...]) -> bool:
    """GLUE's SNLI names one annotator's label, but some rows have five before the gold one."""
    is_glue = [plain_name(name) for name in names[-2:]] == ["label1", "goldlabel"]
    return is_glue and all(map(looks_like_label, cells[len(names) - 2 :]))
