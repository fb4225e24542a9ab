"""A kind says how a hypothesis was made from its premise, and so fixes the pair's label."""

from dataclasses import dataclass
from enum import StrEnum


class Label(StrEnum):
    ENTAILMENT = "entailment"
    NEUTRAL = "neutral"
    CONTRADICTION = "contradiction"


@dataclass(frozen=True)
class Kind:
    name: str
    label: Label


COPY = Kind("copy", Label.ENTAILMENT)
