"""How a quantity of the hypothesis stands to one of the premise, if both measure one thing."""

from collections.abc import Sequence
from enum import IntEnum
from math import isinf

from lambda_nli.text.quantities.bounds import rounding_step
from lambda_nli.text.quantities.intervals import (
    APPROXIMATE,
    COUNT,
    CYCLES,
    FRACTION,
    NO_UNIT,
    RANK,
    TIMES,
    Bound,
    End,
    Interval,
    Quantity,
    convert,
)

# A rounded value is this near, at most. Up to twice as far, it is merely compatible.
_ROUNDING_ERROR = 0.05


class Relation(IntEnum):
    """From worst to best. Stored models depend on the numbers."""

    NONE = 0  # the word is in no quantity
    UNRELATED = 1  # nothing of the same dimension
    CONFLICTS = 2
    OTHER_UNIT = 3  # a conflict: the same number, with another unit or currency
    COMPATIBLE = 4
    WITHIN = 5  # compatible: the hypothesis is the narrower
    DERIVED = 6  # a sum or a difference of the premise's; only `pairing` gives this and the next
    MIXED = 7  # a bound that follows from some of the premise's, and conflicts with others
    ROUNDED = 8  # follows, if the hypothesis may round
    FOLLOWS = 9
    EQUAL = 10

    @property
    def holds(self) -> bool:
        return self >= Relation.ROUNDED

    @property
    def conflicts(self) -> bool:
        return self in (Relation.CONFLICTS, Relation.OTHER_UNIT)


def relation_between(premise: Quantity, hypothesis: Quantity) -> Relation:
    if premise.readings == hypothesis.readings:
        return Relation.EQUAL
    is_negative = premise.readings[0].number < 0, hypothesis.readings[0].number < 0
    if is_negative[0] != is_negative[1] and (hypothesis if is_negative[0] else premise).is_decrease:
        premise = _negated(premise)
    relation = _of_readings(premise.readings, hypothesis.readings)
    if relation is Relation.UNRELATED:
        return _across_dimensions(premise, hypothesis)
    if relation.holds or bool(premise.period) == bool(hypothesis.period):
        return relation
    whole = _of_readings(
        premise.period or premise.readings, hypothesis.period or hypothesis.readings
    )
    if whole is Relation.EQUAL or (whole is Relation.WITHIN and premise.period):
        return whole
    return max(relation, Relation.COMPATIBLE) if whole.holds else relation


def in_other_currencies(one: Quantity, other: Quantity) -> bool:
    """Whether both are money, and no reading gives them the same currency."""
    codes = [
        {code for each in side.readings for code in each.unit.currencies} for side in (one, other)
    ]
    return all(codes) and codes[0].isdisjoint(codes[1])


def _negated(amount: Quantity) -> Quantity:
    readings = (
        each._replace(
            low=(-each.high[0], -each.high[1]),
            high=(-each.low[0], -each.low[1]),
            number=-each.number,
        )
        for each in amount.readings
    )
    return amount._replace(readings=tuple(readings))


def _of_readings(premise: Sequence[Interval], hypothesis: Sequence[Interval]) -> Relation:
    """Takes the hypothesis's likeliest dimension that the premise has, and reads it kindly."""
    for likeliest in hypothesis:
        dimension = likeliest.unit.dimension
        if given := [each for each in premise if each.unit.dimension == dimension]:
            break
    else:
        return Relation.UNRELATED
    claimed = [each for each in hypothesis if each.unit.dimension == dimension]
    pairs = [(one, other) for one in given for other in claimed]
    if len(pairs) == 1:
        return _of_intervals(*pairs[0])
    # One ambiguous spelling means the same on both sides: 10 tons are not 11 tons.
    is_same_spelling = {each.unit for each in given} == {each.unit for each in claimed}
    relations = [
        _of_intervals(one, other)
        for one, other in pairs
        if not is_same_spelling or one.unit == other.unit
    ]
    best = max(relations)
    if dimension not in TIMES:
        return best
    if best.conflicts and any(_of_intervals(*pair).holds for pair in pairs):
        return Relation.COMPATIBLE  # "03/04" and "04/03"
    is_guess = best is Relation.FOLLOWS and min(relations).conflicts
    is_one_sided = any(isinf(each.low[0]) or isinf(each.high[0]) for each in claimed)
    return Relation.COMPATIBLE if is_guess and is_one_sided else best  # "5:30", "before 3 pm"


def _across_dimensions(premise: Quantity, hypothesis: Quantity) -> Relation:
    one, other = premise.readings[0], hypothesis.readings[0]
    dimensions = {one.unit.dimension, other.unit.dimension}
    is_sign = other.unit == NO_UNIT and not other.number and other.bound in (Bound.LESS, Bound.MORE)
    if is_sign and not (hypothesis.counted or premise.is_time):
        return _of_ends(one.low, one.high, other)  # "below zero", in any unit
    if (one.low, one.high) != (other.low, other.high) or dimensions & TIMES:
        return Relation.UNRELATED
    if RANK in dimensions or COUNT in dimensions:
        count = premise if one.unit == NO_UNIT else hypothesis
        is_bare = count.readings[0].unit == NO_UNIT and not count.counted  # "price: 40", "$40"
        return Relation.EQUAL if is_bare else Relation.UNRELATED
    return Relation.OTHER_UNIT


def _of_intervals(premise: Interval, hypothesis: Interval) -> Relation:
    if premise.unit.dimension in TIMES:
        relation = _of_times(premise, hypothesis)
    else:
        relation = _of_amounts(premise, hypothesis)
    if hypothesis.is_partial and relation.holds:
        return Relation.WITHIN
    return Relation.FOLLOWS if premise.is_partial and relation is Relation.EQUAL else relation


def _of_ends(low: End, high: End, hypothesis: Interval) -> Relation:
    if hypothesis.low <= low and high <= hypothesis.high:
        is_equal = low == hypothesis.low and high == hypothesis.high
        return Relation.EQUAL if is_equal else Relation.FOLLOWS
    if low <= hypothesis.low and hypothesis.high <= high:
        return Relation.WITHIN
    is_apart = high < hypothesis.low or hypothesis.high < low
    return Relation.CONFLICTS if is_apart else Relation.COMPATIBLE


def _of_times(premise: Interval, hypothesis: Interval) -> Relation:
    low, high = premise.low, premise.high
    relation = _of_ends(low, high, hypothesis)
    cycle = CYCLES.get(premise.unit.dimension)
    ends = (low[0], high[0], hypothesis.low[0], hypothesis.high[0])
    if not cycle or all(0 <= end < cycle for end in ends if not isinf(end)):
        # Midnight is the day's end as well as its start.
        if cycle and relation.conflicts and hypothesis.high == (0, -1):
            return Relation.FOLLOWS if low[0] > 0 else relation
        return relation
    shifted = (((low[0] + by, low[1]), (high[0] + by, high[1])) for by in (-cycle, cycle))
    return max(relation, *(_of_ends(*moved, hypothesis) for moved in shifted))


def _of_amounts(premise: Interval, hypothesis: Interval) -> Relation:
    source, target = premise.unit, hypothesis.unit
    is_same_number = premise.number == hypothesis.number
    if source.currencies and source.currencies.isdisjoint(target.currencies):
        # No rate of exchange is known.
        return Relation.OTHER_UNIT if is_same_number else Relation.COMPATIBLE
    low, high, number = premise.low, premise.high, premise.number
    is_converted = (source.scale, source.offset) != (target.scale, target.offset)
    if is_converted:
        low, high = ((convert(value, source, target), side) for value, side in (low, high))
        number = convert(number, source, target)
    relation = _of_ends(low, high, hypothesis)
    if relation.holds:
        return relation
    if is_converted and is_same_number:
        return Relation.OTHER_UNIT if relation.conflicts else relation
    if not hypothesis.step:
        return relation
    if source == FRACTION != target and premise.bound is hypothesis.bound is Bound.EXACT:
        is_near = 2 * abs(number - hypothesis.number) < convert(premise.step, source, target)
        relation = Relation.COMPATIBLE if is_near else relation  # "two thirds" may stand for 66%
    if premise.bound is hypothesis.bound is Bound.RANGE and is_converted:
        ends = (low[0], hypothesis.low[0]), (high[0], hypothesis.high[0])
        return max(relation, min(_rounding(*two, hypothesis.step, True) for two in ends))
    if premise.bound in APPROXIMATE and hypothesis.bound in (Bound.ABOUT, premise.bound):
        return Relation.ROUNDED if hypothesis.low <= (number, 0) <= hypothesis.high else relation
    is_loose = premise.bound in (Bound.MORE, Bound.NEARLY, Bound.JUST_OVER)
    if is_loose and hypothesis.bound is Bound.EXACT and number == hypothesis.number:
        is_round = rounding_step(number, hypothesis.step) > 1  # "over $4 billion", "$4 billion"
        return Relation.COMPATIBLE if is_round else relation
    is_alike = premise.bound is hypothesis.bound and (is_converted or low == high)
    if is_alike or (premise.bound is Bound.ABOUT and hypothesis.bound is Bound.EXACT):
        return max(relation, _rounding(number, hypothesis.number, hypothesis.step, is_converted))
    return relation


def _rounding(exact: float, written: float, step: float, is_converted: bool) -> Relation:
    """A whole number's closing zeros count as rounding only in a conversion."""
    error = abs(exact - written)
    if error > 2 * _ROUNDING_ERROR * abs(exact) or 2 * error > rounding_step(written, step):
        return Relation.CONFLICTS
    if error <= _ROUNDING_ERROR * abs(exact) and (is_converted or 2 * error <= step):
        return Relation.ROUNDED
    is_coarse = is_converted or 2 * error <= step or error <= _ROUNDING_ERROR * abs(exact) / 2
    return Relation.COMPATIBLE if is_coarse else Relation.CONFLICTS
