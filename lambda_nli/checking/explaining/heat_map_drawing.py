"""Draws heat-maps on a canvas."""

from collections.abc import Sequence

import numpy as np

from lambda_nli.checking.explaining.heat_maps import Axis, HeatMap
from lambda_nli.pages.canvas import Canvas
from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.marking import Segment

_WIDEST_ROW = 14.0  # inches, for maps side by side
_GAP = 0.4
_NARROWEST = 2.6
_LABEL_SIZE = 8.5


def draw_heat_maps(
    canvas: Canvas, x: float, y: float, heat_maps: Sequence[HeatMap]
) -> tuple[float, float]:
    """Side by side if they fit, else one below another. Returns the bottom right corner."""
    widths = [_width(canvas, heat_map) for heat_map in heat_maps]
    drawings = list(zip(heat_maps, widths, strict=True))
    in_one_row = sum(widths) + _GAP * (len(widths) - 1) <= _WIDEST_ROW
    right = x
    for row in [drawings] if in_one_row else [[drawing] for drawing in drawings]:
        lefts = x + np.cumsum([0, *(width + _GAP for _, width in row)])
        placed = [(float(left), *drawing) for left, drawing in zip(lefts, row, strict=False)]
        top = max(_draw_caption(canvas, left, y, each, width) for left, each, width in placed)
        y = max(_draw_cells(canvas, left, top, each) for left, each, _ in placed) + _GAP / 2
        right = max(right, float(lefts[-1]) - _GAP)
    return right, y - _GAP / 2


def _cell_size(heat_map: HeatMap) -> tuple[float, float]:
    return (0.17, 0.17) if heat_map.is_dense else (0.37, 0.28)


def _label_room(canvas: Canvas, axis: Axis) -> float:
    widths = [canvas.lettering.width(label, _LABEL_SIZE, bold=True) for label in axis.short_labels]
    return max(widths) + 0.1


def _width(canvas: Canvas, heat_map: HeatMap) -> float:
    cells = _cell_size(heat_map)[0] * len(heat_map.columns.labels)
    return max(_NARROWEST, _label_room(canvas, heat_map.rows) + cells)


def _draw_caption(canvas: Canvas, x: float, y: float, heat_map: HeatMap, width: float) -> float:
    canvas.text(x, y + 0.1, heat_map.title, 11, bold=True)
    note = [Segment(heat_map.note, None)]
    return canvas.paragraph(x, y + 0.22, width, note, 8.5, color=LIGHT.faint) + 0.05


def _draw_cells(canvas: Canvas, x: float, y: float, heat_map: HeatMap) -> float:
    width, height = _cell_size(heat_map)
    left = x + _label_room(canvas, heat_map.rows)
    top = y + (_label_room(canvas, heat_map.columns) if heat_map.is_upright else 0.22)
    for row in range(len(heat_map.rows.labels)):
        _draw_label(canvas, left - 0.06, top + (row + 0.5) * height, heat_map.rows, row, ha="right")
    for column in range(len(heat_map.columns.labels)):
        middle = left + (column + 0.5) * width
        if heat_map.is_upright:
            _draw_label(canvas, middle, top - 0.06, heat_map.columns, column, rotation=90)
        else:
            _draw_label(canvas, middle, top - 0.12, heat_map.columns, column, ha="center")
    for (row, column), step in np.ndenumerate(heat_map.steps):
        cell_x, cell_y = left + column * width, top + row * height
        canvas.box(cell_x, cell_y, width - 0.01, height - 0.01, LIGHT.heat[step])
        if not heat_map.is_dense:
            figure = heat_map.figure(float(heat_map.values[row, column]))
            ink = LIGHT.paper if step >= LIGHT.hot_from else LIGHT.ink
            canvas.text(cell_x + width / 2, cell_y + height / 2, figure, 7, ha="center", color=ink)
    return _draw_scale(canvas, left, top + height * len(heat_map.rows.labels) + 0.14, heat_map)


def _draw_label(
    canvas: Canvas, x: float, y: float, axis: Axis, place: int, **options: object
) -> None:
    is_marked = place in axis.marked
    if is_marked:
        options["bbox"] = {"facecolor": LIGHT.mark, "edgecolor": LIGHT.mark_line, "pad": 1.2}
    canvas.text(x, y, axis.short_labels[place], _LABEL_SIZE, bold=is_marked, **options)


def _draw_scale(canvas: Canvas, x: float, y: float, heat_map: HeatMap) -> float:
    low, high = map(heat_map.figure, heat_map.scale)
    canvas.text(x, y, low, 7.5, color=LIGHT.faint)
    x += canvas.lettering.width(low, 7.5) + 0.06
    for colour in LIGHT.heat:
        canvas.box(x, y - 0.05, 0.1, 0.09, colour)
        x += 0.1
    canvas.text(x + 0.06, y, high, 7.5, color=LIGHT.faint)
    return y + 0.1
