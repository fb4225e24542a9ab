"""Reads "more than", "about" or "before", and widens a value to the interval that they allow."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import inf

from lambda_nli.text.english import quantity_words
from lambda_nli.text.quantities.intervals import Bound, End, Interval, MeasureUnit, tidy
from lambda_nli.text.quantities.scanned import PhraseTable, ScannedWords

# "About" allows 5%, and more for a number with few digits: "about 5,000" is 4,500 to 5,500.
_LEAST_SLACK = 0.05
_MOST_SLACK = 0.1
_SLACK_OF_ZERO = 0.5

LOWEST: End = (-inf, 0)
HIGHEST: End = (inf, 0)


def _phrases(lists: Mapping[str, Sequence[str]]) -> PhraseTable[Bound]:
    return PhraseTable.of_lists((Bound[name], phrases) for name, phrases in lists.items())


@cache
def _bound_words(of_time: bool) -> tuple[PhraseTable[Bound], PhraseTable[Bound]]:
    if of_time:
        lists = quantity_words.BOUNDS_BEFORE_TIMES, quantity_words.BOUNDS_AFTER_TIMES
    else:
        lists = quantity_words.BOUNDS_BEFORE_AMOUNTS, quantity_words.BOUNDS_AFTER_AMOUNTS
    return _phrases(lists[0]), _phrases(lists[1])


def bound_around(
    words: ScannedWords, start: int, end: int, of_time: bool = False
) -> tuple[Bound, int, int]:
    """The bound of the quantity in these words, and its start and end with the bound's words."""
    before, after = _bound_words(of_time)
    article = words.lower[start - 1] == "the" and of_time
    if found := before.ending(words.lower, start - article, words.taken):
        return found[0], found[1], end
    if (found := after.starting(words.lower, end)) and words.lower[found[1]] != "than":
        return found[0], start, found[1]
    return Bound.EXACT, start, end


def rounding_step(number: float, step: float) -> float:
    """The place of the last digit that is not one of a whole number's closing zeros."""
    while step >= 1 and number and number % (step * 10) == 0:
        step *= 10
    return step


def bounded_amount(unit: MeasureUnit, number: float, step: float, bound: Bound) -> Interval:
    point = (number, 0)
    if bound is Bound.EXACT:
        return Interval(unit, point, point, number, step)
    size = abs(number)
    slack = min(max(_LEAST_SLACK * size, rounding_step(number, step) / 2), _MOST_SLACK * size)
    slack = slack or _SLACK_OF_ZERO
    below, above = (tidy(number - slack), 0), (tidy(number + slack), 0)
    if bound is Bound.ABOUT:
        low, high = below, above
    elif bound is (Bound.NEARLY if number > 0 else Bound.JUST_OVER):
        low, high = below, (number, -1)
    elif bound in (Bound.NEARLY, Bound.JUST_OVER):
        low, high = (number, 1), above
    else:
        low, high = _one_sided(point, point, bound)
    return Interval(unit, low, high, number, step, bound)


def bounded_time(time: Interval, bound: Bound, slack: float) -> Interval:
    if bound is Bound.ABOUT:
        low, high = (time.low[0] - slack, 0), (time.high[0] + slack, 0)
    else:
        low, high = _one_sided(time.low, time.high, bound)
    return time._replace(low=low, high=high, bound=bound)


def _one_sided(low: End, high: End, bound: Bound) -> tuple[End, End]:
    if bound is Bound.MORE:
        return (high[0], 1), HIGHEST
    if bound is Bound.LESS:
        return LOWEST, (low[0], -1)
    return (low, HIGHEST) if bound is Bound.AT_LEAST else (LOWEST, high)
