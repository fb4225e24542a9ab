"""The explanation of one pair as a PNG."""

import logging
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Any

from matplotlib.offsetbox import AnnotationBbox

from lambda_nli.checking.explaining.explained_pair import ExplainedPair
from lambda_nli.checking.explaining.heat_maps import Axis
from lambda_nli.checking.explaining.picture_maps import draw_heat_maps, heat_map_grid
from lambda_nli.checking.explaining.picture_text import Spelling, text_box
from lambda_nli.pages.fonts import fonts_for
from lambda_nli.pages.plotting import png_figure

logger = logging.getLogger(__name__)

_MARGIN = 0.25  # inches
_STAND_IN = "□"
_MOST_NAMED_CHARACTERS = 8
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


def write_picture(pair: ExplainedPair, path: Path) -> None:
    words = (word for m in pair.heat_maps[:1] for word in (*m.rows.labels, *m.columns.labels))
    characters = {*pair.premise, *pair.hypothesis, *"".join(words)}
    spelling = _spelling_of_invisibles(characters)
    families, missing = fonts_for("".join(characters).translate(spelling))
    spelling |= dict.fromkeys(map(ord, missing), _STAND_IN)
    font_note = _note_on_fonts(missing)
    heat_maps = [
        replace(each, rows=_respelt(each.rows, spelling), columns=_respelt(each.columns, spelling))
        for each in pair.heat_maps
    ]

    # Hinting is slow, and changes the widths of words.
    with png_figure(path, {"font.family": families, "text.hinting": "no_hinting"}) as figure:
        box = text_box(pair, [pair.mismatch_note, font_note, pair.attention_note], spelling)
        inset = 72 * _MARGIN, -72 * _MARGIN
        top_left: dict[str, Any] = {"xycoords": "figure fraction", "box_alignment": (0, 1)}
        figure.add_artist(
            AnnotationBbox(box, (0, 1), inset, boxcoords="offset points", frameon=False, **top_left)
        )
        text_width, text_height = box.get_bbox(figure.canvas.get_renderer()).size / figure.dpi
        shape, (maps_width, maps_height) = heat_map_grid(heat_maps)
        width = max(text_width, maps_width) + 2 * _MARGIN
        height = text_height + maps_height + 2.5 * _MARGIN
        figure.set_size_inches(width, height)
        if heat_maps:
            below = _MARGIN / width, _MARGIN / height, maps_width / width, maps_height / height
            figure.get_layout_engine().set(rect=below, h_pad=0.1, w_pad=0.1, hspace=0, wspace=0)
            draw_heat_maps(figure, shape, heat_maps)
    if font_note:
        logger.warning(font_note)


def _spelling_of_invisibles(characters: set[str]) -> Spelling:
    """White space becomes a space, and what has no shape is left out."""
    return {
        ord(each): " " if each.isspace() else ""
        for each in characters
        if each.isspace()
        or unicodedata.category(each) in ("Cc", "Cf")
        or ord(each) in _VARIATION_SELECTORS
    }


def _respelt(axis: Axis, spelling: Spelling) -> Axis:
    return replace(axis, labels=[label.translate(spelling) for label in axis.labels])


def _note_on_fonts(missing: set[str]) -> str:
    if not missing:
        return ""
    codes = ", ".join(f"U+{ord(each):04X}" for each in sorted(missing)[:_MOST_NAMED_CHARACTERS])
    more = " and others" if len(missing) > _MOST_NAMED_CHARACTERS else ""
    return f"No installed font has {codes}{more}, drawn as {_STAND_IN}. A page (.html) keeps them."
