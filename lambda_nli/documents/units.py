"""The smallest parts of a document that say something, worded for a model."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

_UNEVEN_SPACE = re.compile(r"\s{2,}|[^\S ]")


class Piece(NamedTuple):
    """`text` stands for `[start:end]` of the document. Words of our own have no place there."""

    text: str
    start: int | None = None
    end: int | None = None


class Wording:
    """Text for a model, which knows where in the document each part of it came from."""

    __slots__ = ("_ends", "pieces", "text")

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = tuple([piece for piece in pieces if piece.text])
        self.text = "".join([piece.text for piece in self.pieces])
        self._ends: list[int] | None = None

    @classmethod
    def verbatim(cls, document: str, start: int, end: int) -> "Wording":
        return cls([Piece(document[start:end], start, end)])

    @classmethod
    def of(cls, *parts: "Wording | str") -> "Wording":
        """The parts end to end. Strings are words of our own."""
        pieces: list[Piece] = []
        for part in parts:
            pieces += (Piece(part),) if isinstance(part, str) else part.pieces
        return cls(pieces)

    @classmethod
    def joined(cls, separator: str, parts: Iterable["Wording"]) -> "Wording":
        return cls.of(*[each for part in parts if part.text for each in (separator, part)][1:])

    def __repr__(self) -> str:
        return f"Wording({self.text!r})"

    def __add__(self, other: "Wording | str") -> "Wording":
        return Wording.of(self, other)

    def cut(self, start: int, end: int | None = None) -> "Wording":
        """`[start:end]` of the text. Part of a reworded piece stands for all that the piece did."""
        end = len(self.text) if end is None else end
        if start <= 0 and end >= len(self.text):
            return self
        if self._ends is None:
            self._ends = list(accumulate(len(piece.text) for piece in self.pieces))
        kept = []
        for number in range(bisect_right(self._ends, start), len(self.pieces)):
            text, origin, origin_end = self.pieces[number]
            at = self._ends[number] - len(text)
            if at >= end:
                break
            first, last = max(start - at, 0), min(end - at, len(text))
            if origin is not None and origin_end == origin + len(text):
                origin, origin_end = origin + first, origin + last
            kept.append(Piece(text[first:last], origin, origin_end))
        return Wording(kept)

    def reworded(self, text: str) -> "Wording":
        """Other words that stand for the same stretch of the document."""
        return self if text == self.text else Wording([Piece(text, *self.origin() or ())])

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> "Wording":
        """With each `[start:end]`, given in order, put in other words."""
        pieces: list[Piece] = []
        at = 0
        for start, end, text in edits:
            pieces += self.cut(at, start).pieces
            pieces += self.cut(start, end).reworded(text).pieces if text else ()
            at = end
        return Wording([*pieces, *self.cut(at).pieces]) if at or pieces else self

    def sub(self, pattern: re.Pattern[str], text: str) -> "Wording":
        return self.edited((*match.span(), text) for match in pattern.finditer(self.text))

    def stripped(self) -> "Wording":
        return self.cut(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def collapsed(self) -> "Wording":
        """On one line, with single spaces."""
        return self.stripped().sub(_UNEVEN_SPACE, " ")

    def origin(self) -> tuple[int, int] | None:
        """The stretch of the document that holds all of it, unless every word is our own."""
        starts = [piece.start for piece in self.pieces if piece.start is not None]
        ends = [piece.end for piece in self.pieces if piece.end is not None]
        return (min(starts), max(ends)) if starts else None


class UnitKind(Enum):
    SENTENCE = auto()
    HEADING = auto()
    QUESTION = auto()
    ROW = auto()
    """A row of a table."""
    FIELD = auto()
    """One or a few values of a JSON record."""
    CODE = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Unit:
    """`[start:end]` of its document, which is what a user is shown as evidence."""

    start: int
    end: int
    wording: Wording
    kind: UnitKind = UnitKind.SENTENCE
    context: tuple["Unit", ...] = ()
    """What gives it its meaning, outermost first: headings, a list's lead-in, the question that it
    answers, the name of its record."""
    section: int = 0
    """Units of different sections are about different things, and are not read as neighbours."""
    is_item: bool = False
    """Whether it stands in an item of a list."""
    passage_number: int | None = None
    """2 under a label such as "passage 2:", by which an answer may cite it."""
