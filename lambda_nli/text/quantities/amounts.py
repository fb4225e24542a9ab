"""Reads an amount: a number with its sign, unit and bound, a range, or a share."""

from typing import NamedTuple

from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.quantity_words import (
    BEFORE_OVER_AS_BOUND,
    BEFORE_PRONOUN_ONE,
    DECREASES,
    EXACTLY,
    REPETITIONS,
    VAGUE_MAGNITUDES,
)
from lambda_nli.text.english.unit_names import RATE_WORDS, UNITS_AFTER_ARTICLE
from lambda_nli.text.quantities.bounds import bound_around, bounded_amount
from lambda_nli.text.quantities.figures import RATING_SCALES, WrittenNumber, figure_at, ordinal_at
from lambda_nli.text.quantities.intervals import (
    DURATION,
    FRACTION,
    NO_UNIT,
    RANK,
    WHOLE,
    Bound,
    Interval,
    MeasureUnit,
    Quantity,
    closed,
    convert,
    tidy,
)
from lambda_nli.text.quantities.scanned import ScannedWords
from lambda_nli.text.quantities.units import Units, currency_before, unit_at, unit_of_field

_RATIO_LINKS = ("in", "of", "out", "/")
_COUNTED_WORDS = 3
_MOST_PARTS = 3  # "1 hour 5 minutes 30 seconds"


class _Measure(NamedTuple):
    """A figure with its units, before any bound."""

    start: int
    end: int
    figure: WrittenNumber
    units: Units
    is_open_ended: bool = False  # "50+"


def amounts_at(words: ScannedWords, place: int) -> list[Quantity]:
    """The amount whose number starts at this word, or the two of "from 5 to 8 km"."""
    if words.lower[place] in VAGUE_MAGNITUDES:
        return [_vague(words, place)]
    first = _measure(words, place)
    if first is None:
        return _without_figure(words, place)
    link = words.lower[first.end]
    if link in ("-", "to", "and", "or") and (both := _two_ends(words, first)):
        return both
    if link in _RATIO_LINKS and not first.units and (ratio := _ratio(words, first)):
        return [ratio]
    is_pronoun = words.lower[place : first.end] == ["one"] and (
        words.lower[place - 1] in BEFORE_PRONOUN_ONE or link in ("another", "of")
    )
    return [] if is_pronoun and not first.units else [_amount(words, first)]


def counted_words(words: ScannedWords, start: int) -> frozenset[str]:
    start += words.lower[start] in ("of", "-")
    start += words.lower[start] == "the"
    found = []
    for word in words.lower[start : start + _COUNTED_WORDS]:
        if word in FUNCTION_WORDS or not word.isalpha():
            break
        found.append(word.removesuffix("s"))
    return frozenset(found)


def _measure(words: ScannedWords, place: int, is_money: bool = False) -> _Measure | None:
    units, start = currency_before(words, place) or ((), place)
    figure = figure_at(words, place, is_money or bool(units))
    if figure is None:
        return None
    if units and _is_minus(words, start - 1):
        figure, start = figure._replace(value=-figure.value), start - 1
    end = figure.end
    is_open_ended = words.lower[end] == "+" and words.is_attached(end)
    end += is_open_ended
    measure = _Measure(start, end, figure, units, is_open_ended)
    if found := _unit_after(words, measure):
        if not units:
            measure = _with_smaller_units(words, measure._replace(units=found[0], end=found[1]))
        elif named := [unit for unit in found[0] if unit.currencies & units[0].currencies]:
            measure = measure._replace(units=(named[0],), end=found[1])  # "$5 AUD"
    if words.lower[measure.end] == "below" and words.lower[measure.end + 1] == "zero":
        below = measure.figure._replace(value=-abs(measure.figure.value))
        return measure._replace(figure=below, end=measure.end + 2)
    return measure


def _is_minus(words: ScannedWords, place: int) -> bool:
    if place < words.taken:
        return False
    if words.lower[place] == "-":
        follows_word = words.is_attached(place) and words.lower[place - 1] not in "([:="
        return words.is_attached(place + 1) and not follows_word
    return words.lower[place] in ("minus", "negative")


def _unit_after(words: ScannedWords, measure: _Measure) -> tuple[Units, int] | None:
    place = measure.end
    if measure.figure.is_fraction:  # "a quarter of an hour", but not "half the day"
        place += words.lower[place] == "of" and words.values[place + 1] == "a"
        place += words.lower[place] == "-" and words.values[place + 1] == "a"
        place += words.values[place] == "a"
    place += words.lower[place] == "-" and len(words.lower[place + 1]) > 1  # "a 5-km race"
    found = unit_at(words, place)
    if found and found[0][0].currencies and not words.lower[found[1] - 1].isalpha():
        opens_next_amount = words.values[found[1]][:1].isdigit()  # "in 2019 $5 bought more"
        return None if opens_next_amount else found
    return found


def _with_smaller_units(words: ScannedWords, measure: _Measure) -> _Measure:
    """Reads "5 feet 11 inches" is 71 inches, and "an hour and a half" 1.5 hours."""
    if words.lower[measure.end : measure.end + 3] == ["and", "a", "half"]:
        figure = measure.figure._replace(value=measure.figure.value + 0.5, step=0.1)
        return measure._replace(figure=figure, end=measure.end + 3)
    for _ in range(_MOST_PARTS - 1):
        large = measure.units[0]
        part = figure_at(words, measure.end + (words.lower[measure.end] == "and"))
        found = part and unit_at(words, part.end)
        if not (part and found):
            break
        small = next((unit for unit in found[0] if unit.dimension == large.dimension), None)
        is_remainder = small and 0 < part.value * small.scale < large.scale > small.scale
        is_listed = words.lower[measure.end] == "and" and large.dimension != DURATION
        if not small or not is_remainder or is_listed or large.offset:
            break
        value = tidy(convert(measure.figure.value, large, small) + part.value)
        measure = measure._replace(end=found[1], figure=part._replace(value=value), units=(small,))
    return measure


def _units_and_end(words: ScannedWords, measure: _Measure) -> tuple[Units, int]:
    """A rate is also read without its "per month", and an age without its "years old"."""
    units, end = measure.units, measure.end
    if not units:
        plain = FRACTION if measure.figure.is_fraction else NO_UNIT
        units = unit_of_field(words, measure.start) or (plain,)
        end += words.lower[end] == "times"
    link = words.lower[end]
    if link in RATE_WORDS and (found := unit_at(words, end + 1)):
        per = found[0][0]
        if link in ("/", "per") or per.dimension == DURATION:
            return (*(_rate(unit, per) for unit in units), *units), found[1]
    if units[0].name == "year" and "old" in words.lower[end : end + 2]:
        return (*units, NO_UNIT), end
    return units, end


def _rate(unit: MeasureUnit, per: MeasureUnit) -> MeasureUnit:
    dimension, name = f"{unit.dimension}/{per.dimension}", f"{unit.name}/{per.name}"
    return MeasureUnit(dimension, name, unit.scale / per.scale, currencies=unit.currencies)


def _amount(words: ScannedWords, measure: _Measure) -> Quantity:
    units, end = _units_and_end(words, measure)
    bound, start, end = bound_around(words, measure.start, end)
    if measure.is_open_ended:
        bound = Bound.AT_LEAST
    elif bound is not Bound.EXACT and end > measure.end and not measure.units:
        units, end = unit_at(words, end) or (units, end)  # "five or more years"
    _, value, step, *_ = measure.figure
    before = words.lower[start - 1]
    step *= before not in EXACTLY
    readings = [bounded_amount(unit, value, step, bound) for unit in units]
    may_be_during = words.lower[start] == "over" and before not in BEFORE_OVER_AS_BOUND
    if may_be_during and units[0].dimension == DURATION:
        readings.append(bounded_amount(units[0], value, step, Bound.EXACT))
    counted = counted_words(words, end)
    if units[0].name == "percent":
        counted |= {"%"}  # so that a percentage is held against percentages before ratings
    is_decrease = words.lower[start - 1 - (before in ("by", "of"))] in DECREASES
    return Quantity(start, end, tuple(readings), counted, is_decrease=is_decrease)


def _two_ends(words: ScannedWords, first: _Measure) -> list[Quantity]:
    link, opener = words.lower[first.end], words.lower[first.start - 1]
    is_money = bool(first.units and first.units[0].currencies)
    second = _second_end(words, first.end + 1, is_money)
    if second is None:
        return []
    is_range = opener == "between" if link == "and" else opener not in ("from", "by")
    if not (is_range or opener == "from" or (second.units and not first.units)):
        return []
    first, second = _with_shared_units(first, second)
    one, other = _amount(words, first), _amount(words, second)
    spanned = _spanned(one, other)
    if is_range and spanned and link != "or":
        start = first.start - (opener == "between" and first.start > words.taken)
        return [Quantity(min(start, one.start), other.end, spanned, other.counted)]
    period = spanned if opener == "from" else ()
    return [
        one._replace(counted=one.counted or other.counted, period=period),
        other._replace(period=period),
    ]


def _second_end(words: ScannedWords, place: int, is_money: bool) -> _Measure | None:
    place += words.lower[place] == "-"  # tokenised text has "--" for a dash
    for number in range(place, place + 3):  # after "$" or "US $"
        if (measure := _measure(words, number, is_money)) and measure.start == place:
            return measure
    return None


def _with_shared_units(first: _Measure, second: _Measure) -> tuple[_Measure, _Measure]:
    """In "$5 to 10 million" each end has both the currency and the magnitude."""
    figure, magnitude = first.figure, second.figure.magnitude
    is_short = figure.magnitude == 1 and second.figure.value / 10 <= figure.value * magnitude
    if magnitude > 100 and is_short and figure.value < 1000:
        figure = WrittenNumber(figure.end, tidy(figure.value * magnitude), figure.step * magnitude)
    first = first._replace(figure=figure, units=first.units or second.units)
    if not second.units and first.units and first.units[0].currencies:
        second = second._replace(units=first.units)
    return first, second


def _spanned(one: Quantity, other: Quantity) -> tuple[Interval, ...]:
    """Nothing if the first is not the smaller: "3-1" is a score."""
    spanned = []
    for high in other.readings:
        unit = high.unit
        dimensions = (unit.dimension, unit.dimension.partition("/")[0])
        alike = [each for each in one.readings if each.unit.dimension in dimensions]
        if not alike or alike[0].unit.currencies != unit.currencies:
            continue
        low = next((each for each in alike if each.unit == unit), alike[0])
        is_converted = low.unit.dimension == unit.dimension
        least = convert(low.number, low.unit, unit) if is_converted else low.number
        if least < high.number:
            ends = (least, 0), (high.number, 0)
            spanned.append(Interval(unit, *ends, least, high.step, Bound.RANGE))
    return tuple(spanned)


def _ratio(words: ScannedWords, part: _Measure) -> Quantity | None:
    """Reads "one in five", "3 out of 10" or "3 of the 10", whose two numbers are counts too."""
    place = part.end + (words.lower[part.end] == "out")
    link = words.lower[place]
    if link not in ("in", "of", "/"):
        return None
    place += 1 + (words.lower[place + 1] in ("the", "every", "its", "their"))
    whole = figure_at(words, place)
    if not whole or not 0 <= part.figure.value <= whole.value > 0 or unit_at(words, whole.end):
        return None
    is_year = len(words.lower[place]) == 4 and words.integer(place, 4) and whole.value != 1000
    if link == "/" and (whole.value not in RATING_SCALES or words.lower[whole.end] == "/"):
        return None
    if is_year or part.figure.is_fraction or words.lower[whole.end] == ":":
        return None
    bound, start, end = bound_around(words, part.start, whole.end)
    share = tidy(part.figure.value / whole.value)
    count = bounded_amount(NO_UNIT, part.figure.value, part.figure.step, bound)
    readings = (
        bounded_amount(FRACTION, share, min(0.02, 0.1 / whole.value), bound),
        count._replace(is_partial=True),
        closed(WHOLE, whole.value, whole.value, is_partial=True),
    )
    if link == "/":
        return Quantity(start, end, readings[:2], frozenset({link}))
    return Quantity(start, end, readings, counted_words(words, end) or frozenset("/"))


def _without_figure(words: ScannedWords, place: int) -> list[Quantity]:
    word = words.lower[place]
    if word in REPETITIONS:
        figure = WrittenNumber(place + 1, REPETITIONS[word])
        return [_amount(words, _Measure(place, place + 1, figure, ()))]
    if word == "majority":
        return [Quantity(place, place + 1, (bounded_amount(FRACTION, 0.5, 0.02, Bound.MORE),))]
    if words.values[place] == "a":
        found = unit_at(words, place + 1) if words.lower[place + 1] in UNITS_AFTER_ARTICLE else None
        if not found:
            return []
        one = _Measure(place, found[1], WrittenNumber(place + 1, 1), found[0])
        return [_amount(words, _with_smaller_units(words, one))]
    if ordinal := ordinal_at(words, place):
        rank, end = ordinal
        bound, start, _ = bound_around(words, place, end, of_time=True)  # "after the 57th minute"
        if bound not in (Bound.MORE, Bound.LESS):
            bound, start = Bound.EXACT, place
        reading = bounded_amount(MeasureUnit(RANK), rank, 1, bound)
        return [Quantity(start, end, (reading,), counted_words(words, end))]
    return []


def _vague(words: ScannedWords, start: int) -> Quantity:
    """Reads "hundreds", or "tens of thousands of euros"."""
    least, end = VAGUE_MAGNITUDES[words.lower[start]], start + 1
    if words.lower[end] == "of" and words.lower[end + 1] in VAGUE_MAGNITUDES:
        least, end = least * VAGUE_MAGNITUDES[words.lower[end + 1]], end + 2
    found = unit_at(words, end + 1) if words.lower[end] == "of" else None
    units, end = found or ((NO_UNIT,), end)
    readings = tuple(bounded_amount(unit, least, least, Bound.MORE) for unit in units)
    return Quantity(start, end, readings, counted_words(words, end))
