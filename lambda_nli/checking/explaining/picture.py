"""The explanation of one pair as a PNG."""

import logging
from pathlib import Path

from lambda_nli.checking.explaining.explained_pair import ExplainedPair
from lambda_nli.checking.explaining.heat_map_drawing import draw_heat_maps
from lambda_nli.checking.results import Result, Span
from lambda_nli.pages.canvas import MARGIN, Canvas
from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.lettering import STAND_IN
from lambda_nli.pages.marking import Segment, segments

logger = logging.getLogger(__name__)

_TEXT_WIDTH = 8.6  # inches
_INDENT = 1.05  # for the titles on the left
_BAR_WIDTH = 2.2
_MOST_NAMED_CHARACTERS = 8


def write_picture(pair: ExplainedPair, path: Path) -> None:
    labels = [
        word for each in pair.heat_maps[:1] for word in (*each.rows.labels, *each.columns.labels)
    ]
    canvas = Canvas("".join([pair.premise, pair.hypothesis, *labels, *pair.result.probabilities]))
    y = _draw_verdict(canvas, MARGIN, pair) + 0.15
    for title, text, marks in pair.sentences:
        y = _draw_row(canvas, y, title, list(segments(text, marks)), 12)
    y += 0.05
    for number, mismatch in enumerate(pair.result.mismatches, 1):
        sides = f"{_quoted(mismatch.premise)} against {_quoted(mismatch.hypothesis)}"
        line = f"{number}. {mismatch.kind}: {sides}"
        y = _draw_row(canvas, y, "Mismatches" if number == 1 else "", [Segment(line, None)], 9.5)
    for note in (pair.mismatch_note, _note_on_fonts(canvas), pair.attention_note):
        if note:
            parts = [Segment(note, None)]
            y = canvas.paragraph(MARGIN, y + 0.12, _TEXT_WIDTH, parts, 8.5, color=LIGHT.faint)
    right, bottom = (
        draw_heat_maps(canvas, MARGIN, y + 0.1, pair.heat_maps) if pair.heat_maps else (0, y)
    )
    canvas.save_png(path, max(right, MARGIN + _TEXT_WIDTH) + MARGIN, bottom + MARGIN)
    if note := _note_on_fonts(canvas):
        logger.warning(note)


def _draw_verdict(canvas: Canvas, y: float, pair: ExplainedPair) -> float:
    canvas.text(MARGIN, y + 0.15, pair.verdict, 20, bold=True)
    canvas.text(MARGIN, y + 0.5, pair.meaning, 9.5, color=LIGHT.faint)
    return max(y + 0.65, _draw_probabilities(canvas, y, pair.result))


def _draw_probabilities(canvas: Canvas, y: float, result: Result) -> float:
    right = MARGIN + _TEXT_WIDTH
    left = right - 0.7 - _BAR_WIDTH
    for label, share in result.probabilities.items():
        is_chosen = label == result.label
        canvas.text(left - 0.1, y + 0.1, label, 9.5, bold=is_chosen, ha="right")
        canvas.box(left, y + 0.04, _BAR_WIDTH, 0.12, LIGHT.panel)
        canvas.box(
            left, y + 0.04, _BAR_WIDTH * share, 0.12, LIGHT.bar if is_chosen else LIGHT.faint
        )
        canvas.text(right, y + 0.1, f"{share:.1%}", 9.5, bold=is_chosen, ha="right")
        y += 0.22
    return y


def _draw_row(canvas: Canvas, y: float, title: str, parts: list[Segment], size: float) -> float:
    canvas.text(MARGIN, y + 0.8 * size / 72, title, 9.5, color=LIGHT.faint)
    return canvas.paragraph(MARGIN + _INDENT, y, _TEXT_WIDTH - _INDENT, parts, size) + 0.03


def _quoted(span: Span | None) -> str:
    return f"“{span.text}”" if span else "nothing"


def _note_on_fonts(canvas: Canvas) -> str:
    missing = canvas.lettering.missing
    if not missing:
        return ""
    codes = ", ".join(f"U+{ord(letter):04X}" for letter in missing[:_MOST_NAMED_CHARACTERS])
    more = " and others" if len(missing) > _MOST_NAMED_CHARACTERS else ""
    return f"No installed font has {codes}{more}, drawn as {STAND_IN}. A page (.html) keeps them."
