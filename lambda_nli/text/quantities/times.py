"""Reads a time with what surrounds it: a bound, or the other end of a period."""

import re

from lambda_nli.text.english.function_words import BE, DETERMINERS
from lambda_nli.text.english.quantity_words import (
    AFTER_TIME_DIGITS,
    BEFORE_TIMES,
    PERIOD_ENDINGS,
    PLURALS_WITHOUT_S,
    RANGE_LINKS,
)
from lambda_nli.text.quantities.amounts import amounts_at
from lambda_nli.text.quantities.bounds import bound_around, bounded_time
from lambda_nli.text.quantities.clocks import clock_at, clock_readings, hour_at
from lambda_nli.text.quantities.dates import (
    DATE_OPENERS,
    date_at,
    day_at,
    in_year,
    narrowed,
    year_after,
    year_at,
    years,
)
from lambda_nli.text.quantities.intervals import (
    CLOCK,
    CYCLES,
    DATE,
    DAY_OF_YEAR,
    DAYS_PER_MONTH,
    DAYS_PER_YEAR,
    NO_UNIT,
    Bound,
    Interval,
    Quantity,
    closed,
)
from lambda_nli.text.quantities.scanned import ScannedWords

_LINKS = RANGE_LINKS | {"and", "or"}
_PLAIN_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})*(?:\.\d+)?")  # so neither a year nor "9:30"
_AFTER_TIME_DIGITS = _LINKS.union(DATE_OPENERS, AFTER_TIME_DIGITS)
_BEFORE_COUNTS = BE | {":", "=", "of", "to", "at"}
_SLACK_IN_MINUTES = 15
_SLACK_IN_LENGTHS = 2  # "around 1990" is 1988 to 1992, and "around 5 May" 3 to 7 May
_FIRST_LIKELY_YEAR = 1900


def times_at(words: ScannedWords, place: int) -> list[Quantity]:
    """The time that starts at this word, or the two ends of a period."""
    if not _may_be_in_a_time(words, place) and _PLAIN_NUMBER.fullmatch(words.lower[place]):
        return []
    if year := year_at(words, place):
        first = date_at(words, place) if _may_be_in_a_time(words, place) else None
        if first is None:
            return _year_or_count(words, place, year)
    elif words.values[place] in DATE_OPENERS:
        first = date_at(words, place)
    else:
        first = clock_at(words, place) or date_at(words, place)
    if first is None:
        return _with_short_start(words, place)
    return _with_other_end(words, first) or [_bounded(words, first)]


def _may_be_in_a_time(words: ScannedWords, place: int) -> bool:
    """By a number's neighbours. This spares most numbers the search for each form of a time."""
    return words.values[place + 1] in _AFTER_TIME_DIGITS or words.values[place - 1] == "ad"


def _year_or_count(words: ScannedWords, place: int, year: int) -> list[Quantity]:
    before = words.lower[place - 1]
    if before in ("in", "(") and words.lower[place + 1] in (",", ".", ")"):  # the usual case
        return [Quantity(place, place + 1, (years(year, year),))]
    amounts = amounts_at(words, place)
    if not amounts:
        return []
    count, following = amounts[0].readings[0], words.lower[amounts[-1].end]
    has_unit = count.unit != NO_UNIT or abs(count.number) != year
    if has_unit and not (before in ("in", "since") and amounts[0].end > place + 2):
        return amounts
    if count.bound not in (Bound.EXACT, Bound.ABOUT, Bound.RANGE) and before not in BEFORE_TIMES:
        return amounts
    is_plural = following in PLURALS_WITHOUT_S or (following.endswith("s") and amounts[-1].counted)
    is_count = is_plural and (before not in BEFORE_TIMES or before in ("between", "from", "by"))
    if is_count and (year < _FIRST_LIKELY_YEAR or count.bound is Bound.ABOUT):
        return amounts
    time = narrowed(words, Quantity(place, place + 1, (years(year, year),)))
    if both := _with_other_end(words, time):
        return both
    time = _bounded(words, time)
    if is_count:
        return [amounts[0]._replace(readings=(count, *time.readings))]
    may_count = amounts[0].counted and before not in BEFORE_TIMES and before not in DETERMINERS
    if may_count or before in _BEFORE_COUNTS or count.bound is Bound.ABOUT:
        return [time._replace(readings=(*time.readings, count))]
    return [time]


def _bounded(words: ScannedWords, time: Quantity) -> Quantity:
    bound, start, end = bound_around(words, time.start, time.end, of_time=True)
    if bound is not Bound.EXACT:
        return Quantity(start, end, _widened(time, bound))
    before = words.lower[start - 1 - (words.lower[start - 1] == "the")]
    if before == "since":
        return time._replace(period=_widened(time, Bound.AT_LEAST))
    if before in PERIOD_ENDINGS:
        return time._replace(period=_widened(time, Bound.AT_MOST))
    return time


def _widened(time: Quantity, bound: Bound) -> tuple[Interval, ...]:
    whole = (each for each in time.readings if not each.is_partial)
    return tuple(bounded_time(each, bound, _slack(each)) for each in whole)


def _slack(time: Interval) -> float:
    if time.unit.dimension == CLOCK:
        return _SLACK_IN_MINUTES
    length = time.high[0] - time.low[0] + 1
    return min(length, DAYS_PER_YEAR) * (_SLACK_IN_LENGTHS if length != DAYS_PER_MONTH else 1)


def _after_link(words: ScannedWords, link: int) -> int:
    return link + 1 + (words.lower[link + 1] in ("-", "the"))


def _with_short_start(words: ScannedWords, place: int) -> list[Quantity]:
    """Reads "9 to 5 pm" and "3-5 March" say only at the end what they are."""
    if words.lower[place + 1] not in _LINKS:
        return []
    start = _after_link(words, place + 1)
    if (hour := hour_at(words, place)) and (second := clock_at(words, start)):
        return _joined(words, Quantity(place, place + 1, clock_readings(hour)), second)
    day, last = day_at(words, place), day_at(words, start)
    if day and last and day[0] < last[0] and (second := date_at(words, start)):
        first = Quantity(place, place + 1, _moved(second, day[0] - last[0]))
        return _joined(words, first, second) if _is_one_day(second) else []
    return []


def _with_other_end(words: ScannedWords, first: Quantity) -> list[Quantity]:
    if words.lower[first.end] not in _LINKS:
        return []
    start = _after_link(words, first.end)
    second = clock_at(words, start) or date_at(words, start) or _short_end(words, first, start)
    if second is None or not second.is_time or not first.is_time:
        return []
    ends = first.readings[0], second.readings[0]
    if (ends[0].unit.dimension, ends[1].unit.dimension) == (DAY_OF_YEAR, DATE):
        year, day = divmod(int(ends[1].high[0]), DAYS_PER_YEAR)  # "March to May 2020"
        first = first._replace(readings=in_year(ends[0], year - (ends[0].low[0] > day)))
    elif ends[0].unit.dimension != ends[1].unit.dimension:
        return []
    return _joined(words, first, second)


def _short_end(words: ScannedWords, first: Quantity, start: int) -> Quantity | None:
    """The end of "1991-1999", "1991-99", "March 3-5" or "9 am to 5"."""
    time, link = first.readings[0], words.lower[first.end]
    if year := year_at(words, start):
        return Quantity(start, start + 1, (years(year, year),))
    if link not in RANGE_LINKS and words.lower[first.start - 1] != "between":
        return None
    if time.unit.dimension == CLOCK:
        hour = hour_at(words, start)
        return Quantity(start, start + 1, clock_readings(hour)) if hour else None
    if time.unit.dimension == DAY_OF_YEAR and _is_one_day(first) and (day := day_at(words, start)):
        later = day[0] - 1 - time.low[0] % DAYS_PER_MONTH
        year, end = year_after(words, day[1])
        return Quantity(start, end, in_year(_moved(first, later)[0], year)) if later > 0 else None
    opening, short = year_at(words, first.end - 1), words.integer(start)
    if link == "-" and opening and short and short > opening % 100:
        year = opening - opening % 100 + short
        return Quantity(start, start + 1, (years(year, year),))
    return None


def _is_one_day(time: Quantity) -> bool:
    return time.readings[0].low == time.readings[0].high


def _moved(day: Quantity, days: float) -> tuple[Interval, ...]:
    return tuple(
        closed(each.unit, each.low[0] + days, each.high[0] + days, each.is_partial)
        for each in day.readings
    )


def _joined(words: ScannedWords, first: Quantity, second: Quantity) -> list[Quantity]:
    """Reads "Between" is one range. "From" and a dash assert both ends, so each is a quantity."""
    is_between = words.lower[first.start - 1] == "between" and first.start > words.taken
    if not is_between and words.lower[first.end] not in RANGE_LINKS:
        return [_bounded(words, first), second]
    if first.readings[0].unit.dimension == CLOCK:
        first, second = _shortest_period(first, second)
    period = tuple(
        _spanning(one, other)
        for one in first.readings
        for other in second.readings
        if one.unit.dimension == other.unit.dimension and not one.is_partial
        if one.unit == other.unit or not (one.unit.name and other.unit.name) or _is_clock(one)
    )
    period = tuple(each for each in period if each.low <= each.high)
    if is_between and period:
        return [Quantity(first.start - 1, second.end, period)]
    return [first._replace(period=period), second._replace(period=period)]


def _is_clock(time: Interval) -> bool:
    return time.unit.dimension == CLOCK


def _shortest_period(first: Quantity, second: Quantity) -> tuple[Quantity, Quantity]:
    """Where one end says which half of the day it is in, the other is the nearest that fits."""
    if (len(first.readings) == 1) == (len(second.readings) == 1):
        return first, second
    day = CYCLES[CLOCK]
    one, other = min(
        ((one, other) for one in first.readings for other in second.readings),
        key=lambda ends: (ends[1].number - ends[0].number) % day or day,
    )
    return first._replace(readings=(one,)), second._replace(readings=(other,))


def _spanning(one: Interval, other: Interval) -> Interval:
    high = other.high[0]
    if high < one.low[0]:  # "Friday to Monday"
        high += CYCLES.get(one.unit.dimension, 0)
    return Interval(one.unit, one.low, (high, 0), one.number, bound=Bound.RANGE)
