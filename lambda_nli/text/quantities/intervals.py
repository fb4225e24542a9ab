"""What a quantity is: one interval for each way in which it can be read."""

from enum import Enum, auto
from typing import NamedTuple

COUNT = "count"
RANK = "rank"
MONEY = "money"
SHARE = "share"
DURATION = "duration"
DATE = "date"
DAY_OF_YEAR = "day of year"
WEEKDAY = "weekday"
CLOCK = "clock"

# Every month has 31 places, so a date is plain arithmetic, whatever its year.
DAYS_PER_MONTH = 31
DAYS_PER_YEAR = 12 * DAYS_PER_MONTH
CYCLES = {DAY_OF_YEAR: DAYS_PER_YEAR, WEEKDAY: 7, CLOCK: 24 * 60}
TIMES = frozenset({DATE, *CYCLES})

# A value, and 1 for "just above it" or -1 for "just below it", so that open ends compare rightly.
End = tuple[float, int]


class MeasureUnit(NamedTuple):
    """`scale` and `offset` convert to the dimension's measure. A time's `name` is a convention."""

    dimension: str
    name: str = ""
    scale: float = 1.0
    offset: float = 0.0
    currencies: frozenset[str] = frozenset()  # "$" may be any of several


NO_UNIT = MeasureUnit(COUNT)
FRACTION = MeasureUnit(SHARE, "fraction")
WHOLE = MeasureUnit(COUNT, "whole")  # of the 10 in "3 out of 10"


class Bound(Enum):
    EXACT = auto()
    ABOUT = auto()
    NEARLY = auto()
    JUST_OVER = auto()
    MORE = auto()
    AT_LEAST = auto()
    LESS = auto()
    AT_MOST = auto()
    RANGE = auto()


APPROXIMATE = (Bound.ABOUT, Bound.NEARLY, Bound.JUST_OVER)


class Interval(NamedTuple):
    """All numbers are in `unit`, as they were written."""

    unit: MeasureUnit
    low: End
    high: End
    number: float
    step: float = 1.0  # the place of the last digit: 100,000 for "1.2 million", 0 after "exactly"
    bound: Bound = Bound.EXACT
    is_partial: bool = False  # says less than the words do, as "3 May" does of "3 May 2020"


class Quantity(NamedTuple):
    start: int  # in words
    end: int
    readings: tuple[Interval, ...]  # the likeliest first
    counted: frozenset[str] = frozenset()  # the words after it, which say what it measures
    period: tuple[Interval, ...] = ()  # what it is one end of: "from 1991 to 1999", "since May"
    is_decrease: bool = False  # "fell by 3%", which is a change of -3%

    @property
    def is_time(self) -> bool:
        return self.readings[0].unit.dimension in TIMES


def closed(unit: MeasureUnit, low: float, high: float, is_partial: bool = False) -> Interval:
    return Interval(unit, (low, 0), (high, 0), low, is_partial=is_partial)


def tidy(value: float) -> float:
    """Without the noise of float arithmetic, so that 1.1 km is 1,100 m."""
    return value if value % 1 == 0 else float(f"{value:.12g}")


def convert(value: float, source: MeasureUnit, target: MeasureUnit) -> float:
    if source.offset or target.offset:
        return round((value * source.scale + source.offset - target.offset) / target.scale, 8)
    return tidy(value * source.scale / target.scale)
