"""A difference between two texts, before it is known whether it is worth reporting."""

from enum import IntEnum, auto
from typing import NamedTuple, Protocol


class Weight(IntEnum):
    """The heaviest sorts first."""

    FIRM = auto()  # another name, number or date; a negation; two phrases that changed places
    LIKELY = auto()  # less sure, such as a name of the premise in the slot of another
    TIGHT = auto()  # another word between the same neighbours
    LOOSE = auto()  # other or added words, which may be mere rewording
    FAINT = auto()  # probably harmless


class Words(Protocol):
    """The places of the first and the last of some words."""

    @property
    def first(self) -> int: ...

    @property
    def last(self) -> int: ...


class Stretch(NamedTuple):
    first: int
    last: int


class Difference(NamedTuple):
    weight: Weight
    kind: str
    premise: Words | None
    hypothesis: Words | None
