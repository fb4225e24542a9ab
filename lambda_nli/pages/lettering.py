"""Chooses installed fonts for a picture's text, and measures it."""

import unicodedata
from functools import cache
from typing import Any

STAND_IN = "□"
_MAIN_FONT = "DejaVu Sans"  # matplotlib brings it


class Lettering:
    """For the given text: `missing` are the characters that no installed font has."""

    def __init__(self, text: str) -> None:
        self.families: list[str] = []
        needed = {letter for letter in text if not _is_blank(letter)}
        for family in _families():
            known = {letter for letter in needed if ord(letter) in _characters(family)}
            if known or family == _MAIN_FONT:
                self.families.append(family)
            needed -= known
            if not needed:
                break
        self.missing = sorted(needed)

    def drawable(self, text: str) -> str:
        return "".join(
            STAND_IN if letter in self.missing else " " if letter.isspace() else letter
            for letter in text
            if letter.isspace() or not _is_blank(letter)
        )

    def style(self, size: float, *, bold: bool = False) -> dict[str, Any]:
        """Keywords for matplotlib's text, under which a "$" is a dollar sign."""
        return {"fontproperties": self._font(size, bold), "parse_math": False, "usetex": False}

    def width(self, text: str, size: float, *, bold: bool = False) -> float:
        """In inches."""
        from matplotlib.textpath import text_to_path

        # The bars make spaces at the ends count.
        with_bars, bars = (
            text_to_path.get_text_width_height_descent(each, self._font(size, bold), False)[0]
            for each in (f"|{self.drawable(text)}|", "||")
        )
        return (with_bars - bars) / 72

    def _font(self, size: float, bold: bool) -> Any:
        from matplotlib.font_manager import FontProperties

        # Another font may have no bold face, or one with fewer characters.
        is_bold = bold and self.families == [_MAIN_FONT]
        return FontProperties(
            family=self.families, size=size, weight="bold" if is_bold else "normal"
        )


def _is_blank(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cf")
    return is_control or letter.isspace() or "\ufe00" <= letter <= "\ufe0f"


@cache
def _families() -> list[str]:
    from matplotlib.font_manager import fontManager

    names = {
        font.name for font in fontManager.ttflist if (font.style, font.weight) == ("normal", 400)
    }
    # Last Resort has a box for every character, and TeX's fonts have the wrong ones.
    usable = [name for name in names - {_MAIN_FONT} if not name.startswith(("Last Resort", "cm"))]
    return [_MAIN_FONT, *sorted(usable, key=lambda name: ("Sans" not in name, name))]


@cache
def _characters(family: str) -> frozenset[int]:
    from matplotlib.font_manager import FontProperties, findfont, get_font

    try:
        path = findfont(FontProperties(family=[family]), fallback_to_default=False)
        return frozenset(get_font(path).get_charmap())
    except (OSError, RuntimeError, ValueError):  # removed or damaged since matplotlib listed it
        return frozenset()
