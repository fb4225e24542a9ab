"""What a premise's neighbouring quantities add up to, differ by, or span."""

from collections.abc import Iterator, Sequence
from datetime import date

from more_itertools import map_reduce

from lambda_nli.text.quantities.intervals import (
    CLOCK,
    CYCLES,
    DATE,
    DAY_OF_YEAR,
    DAYS_PER_MONTH,
    DAYS_PER_YEAR,
    NO_UNIT,
    RANK,
    SHARE,
    TIMES,
    WEEKDAY,
    WHOLE,
    Bound,
    Interval,
    MeasureUnit,
    Quantity,
    closed,
    convert,
    tidy,
)
from lambda_nli.text.quantities.units import unit_named

# Among all pairs of a passage's numbers, some would give any small number by chance.
_FARTHEST_IN_WORDS = 25
_MOST_TERMS = 4
_POINTS = MeasureUnit("change of share", "percent")
_COMMON_YEAR = 2001


def derivations(premise: Sequence[Quantity]) -> Iterator[tuple[Interval, list[int]]]:
    """Each result, with the places in `premise` of its terms."""
    exact = [place for place, each in enumerate(premise) if each.readings[0].bound is Bound.EXACT]
    for place in exact:  # "six of its eleven" leaves five
        if (whole := premise[place].readings[-1]).unit == WHOLE:
            yield _exactly(NO_UNIT, whole.number - premise[place].readings[1].number), [place]
    groups = map_reduce(exact, lambda place: premise[place].readings[0].unit.dimension)
    for dimension, places in groups.items():
        if dimension in (RANK, WEEKDAY):
            continue
        for index, first in enumerate(places):
            reach = premise[first].end + _FARTHEST_IN_WORDS
            near = [p for p in places[index : index + _MOST_TERMS] if premise[p].start <= reach]
            terms = [premise[place].readings[0] for place in near]
            if len(near) > 1 and dimension in TIMES:
                yield from ((each, near[:2]) for each in _durations(*terms[:2]))
            elif len(near) > 1:
                yield from ((each, near[:count]) for each, count in _sums_and_difference(terms))


def _sums_and_difference(terms: Sequence[Interval]) -> Iterator[tuple[Interval, int]]:
    unit, total = terms[0].unit, terms[0].number
    for count, term in enumerate(terms[1:], start=2):
        if term.unit.currencies != unit.currencies or term.unit.offset != unit.offset:
            return
        number = convert(term.number, term.unit, unit)
        if count == 2:
            gap = tidy(abs(total - number))
            yield _exactly(unit, gap), count
            if unit.dimension == SHARE:
                yield _exactly(_POINTS, tidy(100 * gap * unit.scale)), count
        total = tidy(total + number)
        yield _exactly(unit, total), count


def _durations(one: Interval, other: Interval) -> Iterator[Interval]:
    gap = other.number - one.number
    if one.unit.dimension == CLOCK:
        # "From 11:00 to 2:00" is three hours.
        is_unsure = one.unit.name and other.unit.name
        yield _exactly(unit_named("minute"), gap % (CYCLES[CLOCK] // (2 if is_unsure else 1)))
        return
    if one.unit.dimension == DAY_OF_YEAR:
        gap %= DAYS_PER_YEAR
    lengths = {each.high[0] - each.low[0] + 1 for each in (one, other)}
    if max(lengths) == DAYS_PER_YEAR:
        years = other.number // DAYS_PER_YEAR - one.number // DAYS_PER_YEAR
        yield _exactly(unit_named("year"), abs(years))
    elif max(lengths) <= DAYS_PER_MONTH:
        if abs(gap) >= DAYS_PER_YEAR:  # as an age is counted
            yield _exactly(unit_named("year"), abs(gap) // DAYS_PER_YEAR)
        if gap % DAYS_PER_MONTH == 0:
            yield _exactly(unit_named("month"), abs(gap) // DAYS_PER_MONTH)
        if lengths == {1} and (days := _days_between(one, one.number + gap)):
            yield _exactly(unit_named("day"), days)


def _days_between(first: Interval, last: float) -> int | None:
    offset = 0 if first.unit.dimension == DATE else _COMMON_YEAR
    dates = []
    for number in (first.number, last):
        year, day = divmod(int(number), DAYS_PER_YEAR)
        try:
            dates.append(date(year + offset, day // DAYS_PER_MONTH + 1, day % DAYS_PER_MONTH + 1))
        except ValueError:  # 31 June
            return None
    return abs((dates[1] - dates[0]).days)


def _exactly(unit: MeasureUnit, number: float) -> Interval:
    return closed(unit, number, number)
