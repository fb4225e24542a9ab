"""A difference between two texts, before it is known whether it is worth reporting."""

from enum import IntEnum, auto
from typing import NamedTuple, Protocol


class Certainty(IntEnum):
    """The most certain sorts first."""

    CERTAIN = auto()  # another name, number or date; a negation; two phrases that changed places
    LIKELY = auto()  # less sure, such as a name of the premise in the slot of another
    SAME_SLOT = auto()  # another word between the same neighbours
    MAYBE_REWORDED = auto()  # other or added words, which may be mere rewording
    PROBABLY_HARMLESS = auto()


class Words(Protocol):
    """The places of the first and the last of some words."""

    @property
    def first(self) -> int: ...

    @property
    def last(self) -> int: ...


class WordRun(NamedTuple):
    first: int
    last: int


class Difference(NamedTuple):
    certainty: Certainty
    kind: str
    premise: Words | None
    hypothesis: Words | None
