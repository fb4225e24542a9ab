"""The upper part of the picture: the verdict, the probabilities and the marked sentences."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from matplotlib.offsetbox import DrawingArea, HPacker, TextArea, VPacker
from matplotlib.patches import Rectangle

from lambda_nli.checking.explaining.explained_pair import ExplainedPair
from lambda_nli.checking.results import Result, Span
from lambda_nli.pages.colours import LIGHT
from lambda_nli.pages.fonts import MAIN_FONT
from lambda_nli.pages.marking import Mark, Segment, marked_lines

Spelling = dict[int, str]
"""For `str.translate`: what to draw in place of the characters that cannot be drawn."""

BOLD = {"weight": "bold", "family": MAIN_FONT}  # other fonts may have no bold face
MARKED = {"bbox": {"facecolor": LIGHT.mark, "edgecolor": LIGHT.mark_line, "pad": 1.2}}

_SENTENCE_LINE, _SMALL_LINE = 90, 140  # characters
_BAR, _SPACE = (160, 8), (3.5, 0)  # points
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_OUTER_SPACE = re.compile("(^ +| +$)")


def text_box(pair: ExplainedPair, notes: Sequence[str], spelling: Spelling) -> VPacker:
    meaning = _text(pair.meaning, color=LIGHT.faint)
    verdict = _column([_text(pair.verdict, size=20, **BOLD), meaning], 8)
    parts: list[Any] = [_row([verdict, _probabilities(pair.result)], 50, "center")]
    for title, text, marks in pair.sentences:
        lines = _sentence_rows(text, marks, spelling)
        parts.append(_column([_text(title, color=LIGHT.faint), *lines], 5))
    mismatches = [
        f"{number}. {each.kind}: {_quoted(each.premise)} against {_quoted(each.hypothesis)}"
        for number, each in enumerate(pair.result.mismatches, 1)
    ]
    if mismatches:
        rows = [_paragraph(mismatch.translate(spelling)) for mismatch in mismatches]
        parts.append(_column([_text("Mismatches", color=LIGHT.faint), *rows], 5))
    parts += [_paragraph(note, color=LIGHT.faint) for note in notes if note]
    return _column(parts, 12)


def _probabilities(result: Result) -> HPacker:
    rows = []
    for label, share in result.probabilities.items():
        style, colour = (BOLD, LIGHT.bar) if label == result.label else ({}, LIGHT.faint)
        bar = DrawingArea(*_BAR)
        for length, fill in ((1, LIGHT.panel), (share, colour)):
            bar.add_artist(Rectangle((0, 0), length * _BAR[0], _BAR[1], facecolor=fill))
        rows.append((_text(label, **style), bar, _text(f"{share:.1%}", **style)))
    columns = [
        VPacker(children=list(cells), height=16 * len(rows), mode="equal", align="right")
        for cells in zip(*rows, strict=True)
    ]
    return _row(columns, 8, "center")


def _sentence_rows(text: str, marks: Sequence[Mark], spelling: Spelling) -> Iterator[HPacker]:
    first_letter = next(filter(str.isalpha, text), "a")
    order = 1 if unicodedata.bidirectional(first_letter) == "L" else -1
    for line in marked_lines(text, marks, _SENTENCE_LINE):
        if boxes := [box for segment in line for box in _boxes(segment, spelling)]:
            yield _row(boxes[::order], 1)


def _boxes(segment: Segment, spelling: Spelling) -> Iterator[Any]:
    # Matplotlib may give no width to a space at the end of a text.
    for piece in filter(None, _OUTER_SPACE.split(segment.text.translate(spelling))):
        style = MARKED if segment.mark else {}
        yield DrawingArea(*_SPACE) if piece.isspace() else _text(piece, size=12, **style)
    if segment.mark and segment.mark.number:
        yield _text(str(segment.mark.number).translate(_RAISED_DIGITS), size=12, **BOLD)


def _quoted(span: Span | None) -> str:
    return f"“{span.text}”" if span else "nothing"


def _paragraph(text: str, **style: Any) -> TextArea:
    return _text(textwrap.fill(text, _SMALL_LINE), **style)


def _text(text: str, **style: Any) -> TextArea:
    return TextArea(text, textprops=style)


def _row(boxes: list[Any], gap: float, align: Any = "baseline") -> HPacker:
    return HPacker(children=boxes, sep=gap, align=align)


def _column(boxes: list[Any], gap: float) -> VPacker:
    return VPacker(children=boxes, sep=gap, align="left")
