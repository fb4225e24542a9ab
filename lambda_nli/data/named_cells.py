"""Joins a table's cells to the names in its header, for text files and workbooks alike."""

from collections.abc import Iterable, Iterator, Sequence

from lambda_nli.data.headers import Header, describe_repeated, unique_names
from lambda_nli.data.labels import looks_like_label
from lambda_nli.data.names import plain_name
from lambda_nli.data.pairs import BadRowError
from lambda_nli.data.row_limits import MAX_COLUMNS
from lambda_nli.errors import InputError

MAX_TITLE_LINES = 30

_TOO_WIDE = f"has more than {MAX_COLUMNS:,} columns"


def header_names(name: str, line: int, cells: list[str], header: Header) -> tuple[str, ...] | None:
    """The columns' names, if these cells are the header."""
    names = tuple(without_blank_tail([cell.strip() for cell in cells]))
    if not header.find(names):
        return None
    if cause := _TOO_WIDE if len(names) > MAX_COLUMNS else describe_repeated(names, header):
        raise InputError(name, line, cause)
    return names


def named_rows(
    rows: Iterable[tuple[int, list[str] | BadRowError]], names: tuple[str, ...], header: Header
) -> Iterator[tuple[int, dict[str, str] | BadRowError]]:
    keys = unique_names(names)
    # Some writers leave out a row's last cells when they are empty; those that are read must be.
    needed = max(map(names.index, header.find(names) or names)) + 1
    for number, cells in rows:
        if isinstance(cells, BadRowError):
            yield number, cells
        # Files that were joined end to end repeat their header.
        elif any(map(str.strip, cells)) and not _is_header(cells, names):
            yield number, _name_cells(cells, keys, needed)


def without_blank_tail(cells: list[str], keep: int = 0) -> list[str]:
    end = len(cells)
    while end > keep and not cells[end - 1].strip():
        end -= 1
    return cells[:end]


def _is_header(cells: list[str], names: tuple[str, ...]) -> bool:
    return cells[0].strip() == names[0] and names == tuple(
        map(str.strip, without_blank_tail(cells))
    )


def _name_cells(cells: list[str], keys: Sequence[str], needed: int) -> dict[str, str] | BadRowError:
    width = len(keys)
    if len(cells) > MAX_COLUMNS:
        return BadRowError(_TOO_WIDE)
    if len(cells) > width:
        cells = without_blank_tail(cells, keep=width)
    if len(cells) > width and _holds_annotator_labels(cells, keys):
        cells = [*cells[: width - 1], cells[-1]]
    if len(cells) > width:
        return BadRowError(
            f"expected {width} cells, but found {len(cells)}; "
            "name every column, and put quotes around text that holds the separator"
        )
    if len(cells) < needed:
        return BadRowError(f"expected {width} cells, but found {len(cells)}")
    return dict(zip(keys, cells + [""] * (width - len(cells)), strict=True))


def _holds_annotator_labels(cells: list[str], names: Sequence[str]) -> bool:
    """GLUE's SNLI names one annotator's label, but some rows have five before the gold one."""
    is_glue = [plain_name(name) for name in names[-2:]] == ["label1", "goldlabel"]
    return is_glue and all(map(looks_like_label, cells[len(names) - 2 :]))
