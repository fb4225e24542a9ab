"""A kind says how a hypothesis was made from its premise, and so fixes the pair's label."""

from dataclasses import dataclass
from enum import StrEnum

from lambda_nli.data import labels


class Label(StrEnum):
    ENTAILMENT = labels.ENTAILMENT
    NEUTRAL = labels.NEUTRAL
    CONTRADICTION = labels.CONTRADICTION


@dataclass(frozen=True)
class Kind:
    name: str
    label: Label


COPY = Kind("copy", Label.ENTAILMENT)
