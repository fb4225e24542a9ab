"""A table whose cells may span columns and rows, as in HTML and Word."""

from collections.abc import Collection
from dataclasses import dataclass, field

from lambda_nli.documents.blocks import BOLD_LEVEL, Block, Heading, Paragraph, Table, TableRow
from lambda_nli.documents.table_wording import first_row_names_columns
from lambda_nli.documents.units import Wording

# Spans beyond this column are ignored, so that a few characters cannot make a vast grid.
_WIDEST_SPAN = 64
_LONGEST_DATA_CELL = 600


@dataclass(eq=False)
class _GridCell:
    is_header: bool
    across: int
    down: int
    continues_above: bool
    texts: list[Wording] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    has_table: bool = False

    def wording(self) -> Wording:
        self.texts = [Wording.joined(" ", self.texts)] if len(self.texts) != 1 else self.texts
        return self.texts[0]


class TableGrid:
    def __init__(self) -> None:
        self._caption: list[Wording] = []
        self._rows: list[list[_GridCell]] = []
        self._in_header = False
        self._inner: list[Block] = []

    @property
    def has_cell(self) -> bool:
        return bool(self._rows and self._rows[-1])

    def add_caption(self, text: Wording) -> None:
        self._caption.append(text)

    def add_row(self, *, is_header: bool = False) -> None:
        self._rows.append([])
        self._in_header = is_header

    def add_cell(
        self,
        *,
        is_header: bool = False,
        across: int = 1,
        down: int = 1,
        continues_above: bool = False,
    ) -> None:
        """HTML says how far `down` a cell goes; Word has a cell that `continues_above`."""
        if not self._rows:
            self.add_row()
        self._rows[-1].append(
            _GridCell(is_header or self._in_header, across, down, continues_above)
        )

    def add_content(self, blocks: list[Block], text: Wording) -> None:
        """To the last cell: as blocks, in case the table only lays out a page, and as text."""
        self._rows[-1][-1].blocks += blocks
        self._rows[-1][-1].texts.append(text)

    def add_table(self, blocks: list[Block]) -> None:
        """One within the last cell."""
        cell = self._rows[-1][-1]
        cell.has_table = True
        cell.blocks += blocks
        self._inner += blocks

    def blocks(self) -> list[Block]:
        caption = Wording.joined(" ", self._caption) if self._caption else None
        as_prose = [Paragraph(caption)] if caption else []
        if self._is_layout():
            return [*as_prose, *(b for row in self._rows for cell in row for b in cell.blocks)]
        tables: list[Block] = []
        headers: list[list[_GridCell | None]] = []
        rows: list[TableRow] = []
        for own, placed in zip(self._rows, self._placed(), strict=True):
            filled = [cell for cell in own if cell.wording().text]
            if not filled:
                continue
            span = Wording.of(*(cell.wording() for cell in filled)).origin() or (0, 0)
            is_banner = len(own) == 1 and 1 < own[0].across >= len(placed)
            is_header = len(placed) > 1 and all(cell.is_header for cell in filled)
            is_header = is_header and own[-1].is_header
            if rows and (is_banner or is_header):
                tables.append(_table(headers, rows, caption))
                headers, rows = [] if is_header and not is_banner else headers, []
            if is_banner:
                tables.append(Heading(filled[0].wording(), BOLD_LEVEL))
            elif is_header:
                headers.append(placed)
            else:
                rows.append(TableRow(*span, _texts(placed, set(own))))
        if rows:
            return [*tables, _table(headers, rows, caption), *self._inner]
        names = [Paragraph(Wording.joined(", ", _texts(row, set(row)))) for row in headers]
        return [*([] if tables else as_prose), *tables, *names, *self._inner]

    def _is_layout(self) -> bool:
        cells = [cell for row in self._rows for cell in row]
        if any(cell.is_header for cell in cells):
            return False
        return all(len(row) < 2 for row in self._rows) or any(
            len(cell.wording().text) > _LONGEST_DATA_CELL
            or cell.has_table
            or any(isinstance(b, Heading) and b.level < BOLD_LEVEL for b in cell.blocks)
            for cell in cells
        )

    def _placed(self) -> list[list[_GridCell | None]]:
        """Each row with a cell in every column that it covers."""
        grid: list[list[_GridCell | None]] = []
        hanging: dict[int, tuple[_GridCell, int]] = {}
        for number, own in enumerate(self._rows):
            placed = {at: cell for at, (cell, until) in hanging.items() if number < until}
            at = 0
            for cell in own:
                while at in placed:
                    at += 1
                for column in range(at, max(min(at + cell.across, _WIDEST_SPAN), at + 1)):
                    above = grid[-1][column : column + 1] if cell.continues_above and grid else []
                    placed[column] = next(filter(None, above), cell)
                    if cell.down > 1 and column < _WIDEST_SPAN:
                        hanging[column] = (cell, number + cell.down)
            grid.append([placed.get(at) for at in range(max(placed, default=-1) + 1)])
        return grid


def _texts(cells: list[_GridCell | None], own: Collection[_GridCell | None] = ()) -> list[Wording]:
    """Only a row's `own` cells are whole, since the others may be repeated for every row."""
    return [
        cell.wording().cut(0, None if cell in own else _LONGEST_DATA_CELL) if cell else Wording(())
        for cell in cells
    ]


def _table(
    headers: list[list[_GridCell | None]], rows: list[TableRow], caption: Wording | None
) -> Table:
    if not headers and first_row_names_columns(rows):
        return Table(rows[0].cells, rows[1:], caption)
    width = max(_WIDEST_SPAN, *(len(row.cells) for row in rows))
    columns = [
        Wording.joined(" ", _texts(list(dict.fromkeys(r[at] for r in headers if at < len(r)))))
        for at in range(min(max(map(len, headers), default=0), width))
    ]
    return Table(columns, rows, caption)
