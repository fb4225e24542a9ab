"""A quantity in words, the values that it allows, and the label that two of them make."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from lambda_nli.generators.kinds import Label

Value = Decimal | int
ENDLESS = Decimal("Infinity")


class ValueRange(NamedTuple):
    """Both ends belong to it."""

    low: Value
    high: Value

    def is_within(self, other: "ValueRange") -> bool:
        return other.low <= self.low and self.high <= other.high

    def overlaps(self, other: "ValueRange") -> bool:
        return self.low <= other.high and other.low <= self.high


@dataclass(frozen=True)
class Worded:
    text: str
    strict: ValueRange
    """The values of which every reader would call it true."""
    loose: ValueRange
    """Those of which some reader would: "about 40" may be 46."""


@dataclass(frozen=True)
class Contrast:
    """One hypothesis and two premises, so that no hypothesis gives its label away."""

    hypothesis: str
    entailing: tuple[str, str]
    """What fills a frame's two slots. Most frames ignore the second, or distract with it."""
    other: tuple[str, str]
    other_label: Label


def exact(text: str, value: Value) -> Worded:
    return spanning(text, value, value)


def spanning(text: str, low: Value, high: Value) -> Worded:
    return Worded(text, ValueRange(low, high), ValueRange(low, high))


def label_of(premise: Worded, hypothesis: Worded) -> Label | None:
    """None where readers would disagree."""
    if premise.strict.is_within(hypothesis.strict) and premise.loose.is_within(hypothesis.loose):
        return Label.ENTAILMENT
    if not premise.loose.overlaps(hypothesis.loose):
        return Label.CONTRADICTION
    # Not where the two only touch: "160 to 180" and "180 to 200".
    may_hold = (
        premise.strict.low < hypothesis.strict.high and hypothesis.strict.low < premise.strict.high
    )
    return Label.NEUTRAL if may_hold and not premise.strict.is_within(hypothesis.loose) else None


def contrast(hypothesis: Worded, premises: Iterable[Worded]) -> Contrast | None:
    """Of the first premise that entails the hypothesis, and the first that clearly does not."""
    entailing: str | None = None
    other: tuple[str, Label] | None = None
    for premise in premises:
        label = label_of(premise, hypothesis)
        if label is Label.ENTAILMENT:
            entailing = entailing or premise.text
        elif label:
            other = other or (premise.text, label)
        if entailing and other:
            return Contrast(hypothesis.text, (entailing, other[0]), (other[0], entailing), other[1])
    return None
