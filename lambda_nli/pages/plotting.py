"""What the plots share: their look, whatever the user's own matplotlib settings are."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lambda_nli.pages.colours import LIGHT

_DOTS_PER_INCH = 100
_STYLE: list[Any] = [
    "default",
    {
        "font.size": 9,
        "axes.titlesize": 10,
        "axes.edgecolor": LIGHT.faint,
        "text.color": LIGHT.ink,
        "text.parse_math": False,
    },
]


@contextmanager
def grid_of_axes(path: Path, rows: int, columns: int, inches: tuple[float, float]) -> Iterator[Any]:
    """Yields rows of axes, each `inches` wide and high, and then saves them as a PNG."""
    from matplotlib.figure import Figure
    from matplotlib.style import context

    with context(_STYLE):
        figure = Figure(figsize=(columns * inches[0], rows * inches[1]), layout="constrained")
        yield figure.subplots(rows, columns, squeeze=False)
        figure.savefig(path, format="png", dpi=_DOTS_PER_INCH, metadata={"Software": None})
