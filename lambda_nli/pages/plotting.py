"""What the pictures share: their look, whatever the user's own matplotlib settings are."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lambda_nli.pages.colours import LIGHT

_STYLE = {
    "figure.dpi": 100,
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.edgecolor": LIGHT.faint,
    "text.color": LIGHT.ink,
    "text.parse_math": False,
}


@contextmanager
def png_figure(path: Path, settings: Mapping[str, Any] | None = None) -> Iterator[Any]:
    """Yields a figure with constrained layout, and then saves it. `settings` are rcParams."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from matplotlib.style import context

    with context(["default", {**_STYLE, **(settings or {})}]):
        canvas = FigureCanvasAgg(Figure(layout="constrained"))
        yield canvas.figure
        # savefig would draw everything twice.
        canvas.print_png(path, metadata={"Software": None})


@contextmanager
def grid_of_axes(path: Path, rows: int, columns: int, inches: tuple[float, float]) -> Iterator[Any]:
    """Yields rows of axes, each `inches` wide and high, and then saves them as a PNG."""
    with png_figure(path) as figure:
        figure.set_size_inches(columns * inches[0], rows * inches[1])
        yield figure.subplots(rows, columns, squeeze=False)


def shade_cells(axes: Any, steps: Any, texts: Any = (), font_size: float = 9) -> Any:
    """Draws a table of steps of LIGHT.heat, with cells at whole numbers, and gives its mesh."""
    from matplotlib.colors import ListedColormap, NoNorm

    shades = ListedColormap(LIGHT.heat)
    across, down = ([place - 0.5 for place in range(size + 1)] for size in steps.shape[::-1])
    mesh = axes.pcolormesh(across, down, steps, cmap=shades, norm=NoNorm())
    axes.hlines(down, across[0], across[-1], LIGHT.paper, linewidth=0.7)
    axes.vlines(across, down[0], down[-1], LIGHT.paper, linewidth=0.7)
    for row, row_texts in enumerate(texts):
        for column, text in enumerate(row_texts):
            style = {"color": LIGHT.ink_on(steps[row, column]), "size": font_size}
            axes.text(
                column, row, text, ha="center", va="center_baseline", in_layout=False, **style
            )
    axes.set(xlim=(across[0], across[-1]), ylim=(down[-1], down[0]))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return mesh
