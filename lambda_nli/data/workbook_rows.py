"""Rows of an Excel or OpenDocument workbook, as the text that a CSV of the sheet would hold."""

import logging
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, BinaryIO

from lambda_nli.data.headers import Header, own_name
from lambda_nli.data.named_cells import (
    MAX_TITLE_LINES,
    header_names,
    named_rows,
    without_blank_tail,
)
from lambda_nli.data.pairs import BadRowError
from lambda_nli.errors import InputError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

logger = logging.getLogger(__name__)

# A sheet is held in memory whole, blank cells included.
MAX_WORKBOOK_BYTES = 500_000_000
MAX_SHEET_CELLS = 20_000_000

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeError)
_LAST_CELL = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"')


@dataclass(frozen=True)
class _SheetTable:
    sheet: "CalamineSheet"
    names: tuple[str, ...]
    rows_before_data: int


def workbook_rows(
    name: str, file: BinaryIO, header: Header, sheet: str | None
) -> Iterator[tuple[int, dict[str, str] | BadRowError]]:
    """The rows of the named sheet, or else of the one visible sheet that has the header."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _refuse_oversized(name, file)
        file.seek(0)
        workbook = CalamineWorkbook.from_filelike(file)
        table = _find_table(name, _sheets(name, workbook, sheet), header)
    except (CalamineError, *_ZIP_ERRORS) as error:
        cause = f"is damaged, has a password, or is no workbook ({error}); save the sheet as CSV"
        raise InputError(name, None, cause) from None
    data = islice(_cells(table.sheet), table.rows_before_data, None)
    return named_rows(data, table.names, header)


def _refuse_oversized(name: str, file: BinaryIO) -> None:
    if not zipfile.is_zipfile(file):
        return
    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
            cause = f"unpacks to more than {MAX_WORKBOOK_BYTES:,} bytes; save the sheet as CSV"
            raise InputError(name, None, cause)
        for part in archive.namelist():
            with archive.open(part) as stream:
                last = _LAST_CELL.search(stream.read(4096))
            if last and _column_number(last[1]) * int(last[2]) > MAX_SHEET_CELLS:
                raise InputError(
                    name,
                    None,
                    f"a sheet reaches to {(last[1] + last[2]).decode()}, which is past "
                    f"{MAX_SHEET_CELLS:,} cells; delete the cells outside the table",
                )


def _column_number(letters: bytes) -> int:
    return sum(26**place * (letter - ord("A") + 1) for place, letter in enumerate(letters[::-1]))


def _sheets(name: str, workbook: "CalamineWorkbook", wanted: str | None) -> list["CalamineSheet"]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    if wanted is None:
        return [
            workbook.get_sheet_by_name(sheet.name)
            for sheet in workbook.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        ]
    if (found := own_name(workbook.sheet_names, wanted)) is None:
        names = ", ".join(map(repr, workbook.sheet_names))
        raise InputError(name, None, f"has no sheet {wanted!r}; its sheets are {names}")
    return [workbook.get_sheet_by_name(found)]


def _find_table(name: str, sheets: list["CalamineSheet"], header: Header) -> _SheetTable:
    tables = [table for sheet in sheets if (table := _under_header(name, sheet, header))]
    if len(tables) > 1:
        names = ", ".join(repr(table.sheet.name) for table in tables)
        cause = f"the sheets {names} all have the columns; choose one with --sheet"
        raise InputError(name, None, f"{cause} (sheet in a config)")
    if tables:
        return tables[0]
    heads = [(sheet, rows) for sheet in sheets if (rows := _first_rows(sheet))]
    if not heads:
        raise InputError(name, None, "is empty")
    sheet, rows = heads[0]
    if len(heads) == 1 and (inferred := header.infer([cells for _, cells in rows])):
        logger.info("%s: no header; read the columns as %s", name, ", ".join(inferred))
        return _SheetTable(sheet, inferred, 0)
    number, cells = next((row for row in rows if sum(map(bool, row[1])) > 1), rows[0])
    raise InputError(name, number, header.describe_missing(cells))


def _under_header(name: str, sheet: "CalamineSheet", header: Header) -> _SheetTable | None:
    for number, cells in _first_rows(sheet):
        if names := header_names(name, number, cells, header):
            return _SheetTable(sheet, names, number)
    return None


def _first_rows(sheet: "CalamineSheet") -> list[tuple[int, list[str]]]:
    rows = ((number, without_blank_tail(cells)) for number, cells in _cells(sheet))
    return list(islice((row for row in rows if row[1]), MAX_TITLE_LINES + 1))


def _cells(sheet: "CalamineSheet") -> Iterator[tuple[int, list[str]]]:
    for number, values in enumerate(sheet.iter_rows() if sheet.start else (), 1):
        yield number, list(map(_as_text, values))


def _as_text(value: Any) -> str:
    # Excel keeps every number as a float, of which it shows 15 digits.
    return f"{value:.15g}" if isinstance(value, float) else str(value)
