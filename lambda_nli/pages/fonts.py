"""Finds installed fonts for the characters that matplotlib's own font lacks."""

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font

MAIN_FONT = "DejaVu Sans"  # matplotlib brings it


def fonts_for(text: str) -> tuple[list[str], set[str]]:
    """The families to fall back through, and the characters that no installed font has."""
    regular = {f.name for f in fontManager.ttflist if (f.style, f.weight) == ("normal", 400)}
    # Last Resort has a box for every character, and TeX's fonts have the wrong ones.
    others = [name for name in regular if not name.startswith(("Last Resort", "cm"))]
    families, missing = [MAIN_FONT], _lacked_by(MAIN_FONT, set("".join(text.split())))
    for family in sorted(others, key=lambda name: ("Sans" not in name, name)):
        if missing and (left := _lacked_by(family, missing)) != missing:
            families, missing = [*families, family], left
    return families, missing


def _lacked_by(family: str, characters: set[str]) -> set[str]:
    try:
        font = get_font(findfont(FontProperties(family=[family]), fallback_to_default=False))
    except (OSError, RuntimeError, ValueError):  # removed or damaged since matplotlib listed it
        return characters
    known = font.get_charmap()
    return {character for character in characters if ord(character) not in known}
