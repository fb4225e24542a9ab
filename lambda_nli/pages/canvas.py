"""A picture that is laid out in inches from its top left, and is as tall as what is drawn on it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.lettering import Lettering
from lambda_nli.pages.marking import Segment

MARGIN = 0.3
_DOTS_PER_INCH = 110
# The user's own settings are left out, and so is hinting, which changes the widths of words.
_STYLE: list[Any] = ["default", {"text.hinting": "no_hinting"}]
_WORDS = re.compile(r"\s+|\S{1,24}")  # a longer run, as in Chinese, may be broken anywhere


class Canvas:
    """`text` holds every character of the user's that will be drawn."""

    def __init__(self, text: str) -> None:
        self.lettering = Lettering(text)
        self._boxes: list[tuple[float, float, float, float, str]] = []
        self._texts: list[tuple[float, float, str, dict[str, Any]]] = []

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self._boxes.append((x, y, width, height, colour))

    def text(
        self, x: float, y: float, text: str, size: float, *, bold: bool = False, **options: Any
    ) -> None:
        """`y` is the middle of the line. `options` are matplotlib's."""
        defaults = {"color": LIGHT.ink, "va": "center_baseline", "rotation_mode": "anchor"}
        style = defaults | self.lettering.style(size, bold=bold) | options
        self._texts.append((x, y, self.lettering.drawable(text), style))

    def paragraph(
        self,
        x: float,
        y: float,
        width: float,
        parts: Sequence[Segment],
        size: float,
        **options: Any,
    ) -> float:
        """Wraps the text, shows its marks, and returns the `y` below it."""
        height = 1.6 * size / 72
        is_backward = _reads_from_the_right("".join(part.text for part in parts))
        for line in self._lines(parts, width, size):
            left, middle = x, y + height / 2
            for text, mark in reversed(line) if is_backward else line:
                length = self.lettering.width(text, size)
                self.text(left, middle, text, size, **options)
                if mark and text:
                    number = "" if mark.number is None else str(mark.number)
                    self.text(left + length + 0.02, middle - 0.04, number, 0.6 * size, bold=True)
                    length += self.lettering.width(number, 0.6 * size, bold=True) + 0.03
                    self.box(left - 0.01, y + 0.1 * height, length + 0.01, 0.8 * height, LIGHT.mark)
                    self.box(left - 0.01, y + 0.85 * height, length + 0.01, 0.018, LIGHT.mark_line)
                left += length
            y += height
        return y

    def _lines(
        self, parts: Sequence[Segment], width: float, size: float
    ) -> Iterator[list[Segment]]:
        line: list[Segment] = []
        used = 0.0
        for text, mark in parts:
            used += size / 72 if mark else 0  # for its number
            for word in _WORDS.findall(text):
                word = " " if word.isspace() else word
                length = self.lettering.width(word, size)
                if used + length > width and line and word != " ":
                    last = line.pop()
                    yield [*line, last._replace(text=last.text.rstrip())]
                    line, used = [], size / 72 if mark else 0
                used += length
                if line and line[-1].mark == mark:
                    word = line.pop().text + word
                line.append(Segment(word, mark))
        yield line

    def save_png(self, path: Path, width: float, height: float) -> None:
        import matplotlib.style
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.collections import PolyCollection
        from matplotlib.figure import Figure
        from PIL import Image

        with matplotlib.style.context(_STYLE):
            figure = Figure(figsize=(width, height), dpi=_DOTS_PER_INCH, facecolor=LIGHT.paper)
            axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
            axes.set_axis_off()
            corners = [
                [(x, y), (x + w, y), (x + w, y + h), (x, y + h)] for x, y, w, h, _ in self._boxes
            ]
            colours = [colour for *_, colour in self._boxes]
            axes.add_collection(
                PolyCollection(corners, facecolors=colours, linewidths=0, snap=True)
            )
            for x, y, text, style in self._texts:
                axes.text(x, y, text, **style)
            pixels, size = FigureCanvasAgg(figure).print_to_buffer()
        # A palette holds these few colours in a third of the bytes.
        image = Image.frombytes("RGBA", size, pixels).convert("RGB")
        with path.open("wb") as file:
            image.quantize(dither=Image.Dither.NONE).save(file, "PNG")


def _reads_from_the_right(text: str) -> bool:
    directions = (unicodedata.bidirectional(letter) for letter in text if letter.isalpha())
    return next(directions, "L") != "L"
