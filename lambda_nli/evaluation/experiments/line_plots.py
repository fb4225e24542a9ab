"""A score against one setting, in panels side by side."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.plotting import grid_of_axes

_PANELS_IN_A_ROW = 3
# Each line has a marker and dashes of its own, so that none rests on its colour.
_STROKES = (
    (LIGHT.bar, "o", "-"),
    (LIGHT.mark_line, "s", "--"),
    (LIGHT.faint, "^", ":"),
    (LIGHT.ink, "D", "-."),
)


class Point(NamedTuple):
    x: float
    y: float
    spread: float | None


class PlottedLine(NamedTuple):
    title: str
    points: Sequence[Point]


class PlottedPanel(NamedTuple):
    title: str
    lines: Sequence[PlottedLine]


class Axes(NamedTuple):
    x_label: str
    y_label: str
    log_x: bool


def draw_lines(panels: Sequence[PlottedPanel], labels: Axes, path: Path) -> None:
    rows = -(-len(panels) // _PANELS_IN_A_ROW)
    columns = -(-len(panels) // rows)
    with grid_of_axes(path, rows, columns, (4.8 if columns == 1 else 3.6, 3.1)) as grid:
        explained: list[str] = []
        for axes, panel in zip(grid.flat, panels, strict=False):
            _draw_panel(axes, panel, labels)
            if (titles := [line.title for line in panel.lines]) != explained:
                axes.legend(frameon=False, fontsize=8)
                explained = titles
        for unused in grid.flat[len(panels) :]:
            unused.set_visible(False)


def _draw_panel(axes: Any, panel: PlottedPanel, labels: Axes) -> None:
    for line, (colour, marker, dashes) in zip(panel.lines, cycle(_STROKES), strict=False):
        xs, ys = [point.x for point in line.points], [point.y for point in line.points]
        spreads = [point.spread or 0 for point in line.points]
        axes.errorbar(xs, ys, spreads, color=colour, linestyle="none", elinewidth=1)
        axes.plot(
            xs, ys, label=line.title, color=colour, marker=marker, linestyle=dashes, markersize=4
        )
    ticks = sorted({point.x for line in panel.lines for point in line.points})
    if labels.log_x and ticks:
        # A log scale has no place for zero.
        axes.set_xscale("log") if ticks[0] > 0 else axes.set_xscale("symlog", linthresh=1)
    axes.set_xticks(ticks, [f"{tick:,g}" for tick in ticks])
    axes.minorticks_off()
    axes.set(title=panel.title, xlabel=labels.x_label, ylabel=labels.y_label)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color=LIGHT.rule, linewidth=0.6)
