"""A premise and a hypothesis that follows from it, with slots where their quantity stood.

frames.txt has the model-written ones. A line is "SORT [VALUE [UNIT]] | PREMISE | HYPOTHESIS", with
any number of hypotheses. Each has the slot, {0} or {1}, of the quantity that it speaks of.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto
from pathlib import Path

WRITTEN = "frames"


class SlotSort(StrEnum):
    """Each with a phrase that fits it."""

    COUNT = auto()  # 40
    MONEY = auto()  # $40
    PERCENT = auto()  # 40%
    MEASURE = auto()  # 40 km
    DURATION = auto()  # 40 days
    SHARE = auto()  # a third, before "of"
    PART = auto()  # 12 of the 36, before a plural
    TEMPERATURE = auto()  # −4 °C
    SIGNED = auto()  # minus 0.4
    CHANGE = auto()  # fell by 4%
    GROWTH = auto()  # rose from 40 to 80, and in the hypothesis: doubled
    RESULT = auto()  # a loss of $40
    SUM = auto()  # two numbers, and in the hypothesis what they come to
    REMAINDER = auto()
    PRODUCT = auto()
    CLOCK = auto()  # at 17:30
    DATE = auto()  # on 3 May 2021
    YEAR = auto()  # in 1994
    HOURS = auto()  # from 9 am to noon, and in the hypothesis: three hours
    YEARS = auto()  # from 1990 to 1994, and in the hypothesis: four years
    ORDER = auto()  # shortly before
    REVERSED = auto()  # the same, where the hypothesis names the two events in the other order


@dataclass(frozen=True)
class QuantitySlot:
    sort: SlotSort
    typical: Decimal = Decimal(0)
    """New values are drawn near this one, so that they stay plausible. A date's is its year."""
    unit: str = ""
    """The symbol of a unit or a currency."""


@dataclass(frozen=True)
class PairFrame:
    premise: str
    """A format string. The hypothesis speaks of {0}."""
    hypothesis: str
    slot: QuantitySlot
    source: str
    original: str
    """The premise as its source has it, which decides the split."""


def written_frames() -> Iterator[PairFrame]:
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if not line:
            continue
        head, premise, *hypotheses = line.split(" | ")
        sort, typical, unit = [*head.split(), "", ""][:3]
        slot = QuantitySlot(SlotSort(sort), Decimal(typical or 0), unit)
        traded = "{1}".join(part.replace("{1}", "{0}") for part in premise.split("{0}"))
        for hypothesis in hypotheses:
            ordered = traded if "{1}" in hypothesis else premise
            yield PairFrame(ordered, hypothesis.replace("{1}", "{0}"), slot, WRITTEN, premise)
