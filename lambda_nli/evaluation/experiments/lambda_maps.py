"""λ for each pair of categories, as 4 × 4 heat-maps."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.plotting import grid_of_axes, shade_cells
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
    values = np.array(lambda_map.values or [[None] * len(places)] * len(places), dtype=float)
    steps = (np.nan_to_num(values) * len(LIGHT.heat)).astype(int).clip(0, len(LIGHT.heat) - 1)
    texts = [["–" if np.isnan(value) else f"{value:z.2f}" for value in row] for row in values]
    shade_cells(axes, steps, texts).set_array(np.ma.masked_where(np.isnan(values), steps))
    title = lambda_map.title + ("" if lambda_map.values else " (not run)")
    axes.set(title=title, xlabel="hypothesis word", ylabel="premise word", aspect="equal")
    axes.set_xticks(places, CATEGORY_NAMES, fontsize=8)
    axes.set_yticks(places, CATEGORY_NAMES, fontsize=8)
