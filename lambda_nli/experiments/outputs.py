"""Writes a grid's tables and plots from whichever of its results there are."""

from collections.abc import Iterator
from pathlib import Path

from lambda_nli.data.atomic import atomic_file
from lambda_nli.errors import LambdaNliError
from lambda_nli.experiments.figures import Results, cell_text, figure, results_of
from lambda_nli.experiments.grid import Grid, Spec
from lambda_nli.reports.lambda_maps import LambdaMap, draw_lambda_maps
from lambda_nli.reports.line_plots import Axes, Line, Panel, Point, draw_lines
from lambda_nli.reports.tables import markdown_table


def write_outputs(grid: Grid, results: Results, folder: Path) -> Iterator[Path]:
    writers = (
        (grid.tables, ".md", _write_table),
        (grid.plots, ".png", _write_plot),
        (grid.lambda_maps, ".png", _write_maps),
    )
    for specs, suffix, write in writers:
        for spec in specs:
            path = folder / f"{spec['name']}{suffix}"
            try:
                with atomic_file(path) as draft:
                    write(spec, results, draft)
            except KeyError as error:
                raise LambdaNliError(f"cannot make {path}: {error} is missing") from None
            yield path


def table_text(spec: Spec, results: Results) -> str:
    rows = [[cell_text(cell, results) for cell in row] for row in spec["rows"]]
    return markdown_table(spec["columns"], rows)


def _write_table(spec: Spec, results: Results, path: Path) -> None:
    path.write_text(table_text(spec, results), encoding="utf-8")


def _write_plot(spec: Spec, results: Results, path: Path) -> None:
    def line(of: Spec) -> Line:
        figures = ((point["x"], figure(point, results)) for point in of["points"])
        return Line(of["title"], [Point(x, *shown) for x, shown in figures if shown])

    panels = [Panel(panel["title"], list(map(line, panel["lines"]))) for panel in spec["panels"]]
    draw_lines(panels, Axes(spec["x_label"], spec["y_label"], spec.get("log_x", False)), path)


def _write_maps(spec: Spec, results: Results, path: Path) -> None:
    def lambda_map(of: Spec) -> LambdaMap:
        if "runs" not in of:
            return LambdaMap(of["title"], of["values"])
        found = results_of(of, results)
        return LambdaMap(of["title"], found[0]["lambda"][of["stage"]] if found else None)

    draw_lambda_maps([list(map(lambda_map, row)) for row in spec["rows"]], path)
