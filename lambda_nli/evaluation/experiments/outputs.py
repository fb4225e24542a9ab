"""Writes a grid's tables and plots from whichever of its results there are."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.experiments import layouts
from lambda_nli.evaluation.experiments.figures import Results, cell_text, figure, results_of
from lambda_nli.evaluation.experiments.grid import Grid
from lambda_nli.evaluation.experiments.lambda_maps import LambdaMap, draw_lambda_maps
from lambda_nli.evaluation.experiments.line_plots import (
    Axes,
    PlottedLine,
    PlottedPanel,
    Point,
    draw_lines,
)
from lambda_nli.files.atomic import atomic_file
from lambda_nli.pages.tables import markdown_table


def write_outputs(grid: Grid, results: Results, folder: Path) -> Iterator[Path]:
    writers: list[tuple[Sequence[Any], str, Callable[[Any, Results, Path], None]]] = [
        (grid.tables, ".md", _write_table),
        (grid.plots, ".png", _write_plot),
        (grid.lambda_maps, ".png", _write_maps),
    ]
    for outputs, suffix, write in writers:
        for output in outputs:
            path = folder / f"{output.name}{suffix}"
            with atomic_file(path) as draft:
                write(output, results, draft)
            yield path


def table_text(table: layouts.TableLayout, results: Results) -> str:
    rows = [[cell_text(cell, results) for cell in row] for row in table.rows]
    return markdown_table(table.columns, rows)


def _write_table(table: layouts.TableLayout, results: Results, path: Path) -> None:
    path.write_text(table_text(table, results), encoding="utf-8")


def _write_plot(plot: layouts.Plot, results: Results, path: Path) -> None:
    panels = [
        PlottedPanel(
            panel.title,
            [PlottedLine(line.title, list(_points(line, results))) for line in panel.lines],
        )
        for panel in plot.panels
    ]
    draw_lines(panels, Axes(plot.x_label, plot.y_label, plot.log_x), path)


def _points(line: layouts.Line, results: Results) -> Iterator[Point]:
    for point in line.points:
        if isinstance(point, layouts.GivenPoint):
            yield Point(point.x, point.y, None)
        elif shown := figure(point, results):
            yield Point(point.x, *shown)


def _write_maps(maps: layouts.Maps, results: Results, path: Path) -> None:
    draw_lambda_maps([[_lambda_map(each, results) for each in row] for row in maps.rows], path)


def _lambda_map(use: layouts.Map, results: Results) -> LambdaMap:
    if isinstance(use, layouts.GivenMap):
        return LambdaMap(use.title, use.values)
    if not (found := results_of(use, results)):
        return LambdaMap(use.title, None)
    if "lambda" not in found[0]:
        raise LambdaNliError(f"a heat-map uses {use.runs[0]}, which has no category gate")
    return LambdaMap(use.title, found[0]["lambda"][use.stage])
