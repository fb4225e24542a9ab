"""λ for each pair of categories, as 4 × 4 heat-maps."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.plotting import grid_of_axes
from lambda_nli.text.categories import CATEGORY_NAMES, CategoryTable


class LambdaMap(NamedTuple):
    title: str
    values: CategoryTable | None


def draw_lambda_maps(rows: Sequence[Sequence[LambdaMap]], path: Path) -> None:
    with grid_of_axes(path, len(rows), max(map(len, rows)), (3.0, 2.9)) as grid:
        for axes_row, row in zip(grid, rows, strict=True):
            for axes, each in zip(axes_row, row, strict=False):
                _draw(axes, each)
            for unused in axes_row[len(row) :]:
                unused.set_visible(False)
        key = "Pale, near 0: words are matched as symbols. Dark, near 1: by their vectors."
        grid.flat[0].figure.supxlabel(key, fontsize=8.5, color=LIGHT.faint, wrap=True)


def _draw(axes: Any, lambda_map: LambdaMap) -> None:
    places = range(len(CATEGORY_NAMES))
    for row in places:
        for column in places:
            _draw_cell(axes, row, column, lambda_map.values and lambda_map.values[row][column])
    title = lambda_map.title + ("" if lambda_map.values else " (not run)")
    ends = (-0.5, len(places) - 0.5)
    axes.set(title=title, xlabel="hypothesis word", ylabel="premise word", aspect="equal")
    axes.set(xlim=ends, ylim=ends[::-1])
    axes.set_xticks(places, CATEGORY_NAMES, fontsize=8)
    axes.set_yticks(places, CATEGORY_NAMES, fontsize=8)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def _draw_cell(axes: Any, row: int, column: int, value: Any) -> None:
    steps = len(LIGHT.heat)
    step = 0 if value is None else min(steps - 1, max(0, int(value * steps)))
    fill = LIGHT.paper if value is None else LIGHT.heat[step]
    axes.bar(column, 0.96, width=0.96, bottom=row - 0.48, color=fill)
    ink = LIGHT.paper if step >= LIGHT.hot_from else LIGHT.ink
    text = "–" if value is None else f"{value:z.2f}"
    axes.text(column, row, text, ha="center", va="center", color=ink)
