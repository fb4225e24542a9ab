"""The lower part of the picture: the heat-maps."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import offset_copy

from lambda_nli.checking.explaining.heat_maps import STEPS, Axis, HeatMap
from lambda_nli.checking.explaining.picture_text import BOLD, MARKED
from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.plotting import shade_cells

# In inches.
_CELL, _DENSE_CELL = (0.38, 0.28), (0.135, 0.135)
_CAPTION_AND_SCALE = 1.3
_NARROWEST = 2.9  # for the caption
_WIDEST_ROW = 14.0

_LABEL_SIZE = 8
_UPRIGHT = {"rotation": 90, "rotation_mode": "anchor", "va": "center_baseline"}


def heat_map_grid(heat_maps: Sequence[HeatMap]) -> tuple[tuple[int, int], tuple[float, float]]:
    """Rows and columns of maps, side by side if they fit, and the width and height of them all."""
    if not heat_maps:
        return (0, 0), (0, 0)
    first, count = heat_maps[0], len(heat_maps)
    width, height = _cells_size(first)
    width += _label_room(first.rows) + 0.3
    height += (_label_room(first.columns) if first.is_upright else 0.15) + _CAPTION_AND_SCALE
    rows, columns = (1, count) if count * width <= _WIDEST_ROW else (count, 1)
    return (rows, columns), (columns * width, rows * height)


def draw_heat_maps(figure: Any, shape: tuple[int, int], heat_maps: Sequence[HeatMap]) -> None:
    for axes, heat_map in zip(figure.subplots(*shape, squeeze=False).flat, heat_maps, strict=True):
        values = [] if heat_map.is_dense else heat_map.values.tolist()
        figures = [list(map(heat_map.figure, row)) for row in values]
        mesh = shade_cells(axes, heat_map.steps, figures, font_size=7)
        axes.set_axis_off()
        _draw_labels(axes, "y", heat_map.rows, ha="right", va="center_baseline")
        style = _UPRIGHT if heat_map.is_upright else {"ha": "center"}
        tallest = _draw_labels(axes, "x", heat_map.columns, **style)

        above = {"xy": (0, 1), "xytext": (0, 5), "textcoords": "offset points", "va": "bottom"}
        caption = axes.annotate(
            heat_map.note, xycoords=(axes, tallest), size=8, color=LIGHT.faint, **above
        )
        axes.annotate(heat_map.title, xycoords=caption, size=11, **above, **BOLD)

        width, height = _cells_size(heat_map)
        place = {"location": "bottom", "anchor": (0, 1), "shrink": 1.2 / width, "pad": 0.1 / height}
        scale = figure.colorbar(mesh, aspect=14, fraction=0.1 / height, **place)
        scale.set_ticks([0, STEPS - 1], labels=map(heat_map.figure, heat_map.scale), size=7.5)
        scale.ax.tick_params(length=0, labelcolor=LIGHT.faint)
        scale.outline.set_visible(False)


def _cells_size(heat_map: HeatMap) -> tuple[float, float]:
    rows, columns = heat_map.values.shape
    width, height = _DENSE_CELL if heat_map.is_dense else _CELL
    return max(_NARROWEST, columns * width), rows * height


def _label_room(axis: Axis) -> float:
    font, measure = FontProperties(size=_LABEL_SIZE), text_to_path.get_text_width_height_descent
    return float(max(measure(label, font, False)[0] for label in set(axis.short_labels))) / 72


def _draw_labels(axes: Any, along: str, axis: Axis, **style: Any) -> Any:
    """Gives the label that reaches furthest. Hundreds of ticks would double a picture's time."""
    edge, x, y = (
        (axes.get_xaxis_transform(), 0, 5) if along == "x" else (axes.get_yaxis_transform(), -5, 0)
    )
    style |= {"transform": offset_copy(edge, axes.figure, x, y, "points"), "size": _LABEL_SIZE}
    labels = []
    for place, word in enumerate(axis.short_labels):
        point = (place, 1) if along == "x" else (0, place)
        marking = MARKED if place in axis.marked else {}
        labels.append(axes.text(*point, word, in_layout=False, **style, **marking))
    reach = attrgetter("height" if along == "x" else "width")
    furthest = max(labels, key=lambda label: reach(label.get_window_extent()))
    furthest.set_in_layout(True)
    return furthest
