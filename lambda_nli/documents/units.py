"""The smallest parts of a document that say something, worded for a model."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Piece(NamedTuple):
    """`text` stands for `[start:end]` of the document. Words of our own have no place there."""

    text: str
    start: int | None = None
    end: int | None = None


class Wording:
    """Text for a model, which knows where in the document each part of it came from."""

    __slots__ = ("pieces", "text")

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = tuple(piece for piece in pieces if piece.text)
        self.text = "".join(piece.text for piece in self.pieces)

    def __repr__(self) -> str:
        return f"Wording({self.text!r})"

    def __add__(self, other: "Wording | str") -> "Wording":
        return Wording(self.pieces + ((Piece(other),) if isinstance(other, str) else other.pieces))

    def cut(self, start: int, end: int) -> "Wording":
        """`[start:end]` of the text. Part of a reworded piece stands for all that the piece did."""
        kept, at = [], 0
        for piece in self.pieces:
            first, last = max(start - at, 0), min(end - at, len(piece.text))
            at += len(piece.text)
            if first < last:
                text, origin = piece.text[first:last], piece.start
                if origin is not None and piece.end == origin + len(piece.text):
                    kept.append(Piece(text, origin + first, origin + last))
                else:
                    kept.append(piece._replace(text=text))
            if at >= end:
                break
        return Wording(kept)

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
