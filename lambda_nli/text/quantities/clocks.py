"""Reads a time of day, in minutes from midnight."""

import re
from functools import cache

from lambda_nli.text.english.quantity_words import HALVES_OF_DAY, HOUR_OF_WORD
from lambda_nli.text.quantities.figures import number_of, numeral_end
from lambda_nli.text.quantities.intervals import (
    CLOCK,
    CYCLES,
    Interval,
    MeasureUnit,
    Quantity,
    closed,
)
from lambda_nli.text.quantities.scanned import PhraseTable, ScannedWords

# Records write nine o'clock as "9:0". With another lone digit it is a ratio.
_DIGITS = re.compile(r"(\d\d?)([:.])([0-5]\d|0)(?::[0-5]\d(?:\.\d+)?)?")
_MINUTES_OF_WORD = {"half": 30, "quarter": 15}
_KNOWN = MeasureUnit(CLOCK)


@cache
def _halves() -> PhraseTable[str]:
    return PhraseTable.of_lists(HALVES_OF_DAY.items())


def clock_readings(hour: int, minutes: int = 0, half: str | None = None) -> tuple[Interval, ...]:
    """`half` is "am", "pm", "" on a 24-hour clock, or None where nothing says which."""
    if hour > 12 or hour == 0 or half == "":
        return (_at(_KNOWN, hour, minutes),)
    if half:
        return (_at(_KNOWN, hour % 12 + 12 * (half == "pm"), minutes),)
    return (
        _at(MeasureUnit(CLOCK, "am"), hour % 12, minutes),
        _at(MeasureUnit(CLOCK, "pm"), hour % 12 + 12, minutes),
    )


def _at(unit: MeasureUnit, hour: int, minutes: int) -> Interval:
    time = (60 * hour + minutes) % CYCLES[CLOCK]
    return closed(unit, time, time)


def hour_at(words: ScannedWords, place: int) -> int | None:
    number = number_of(words.values[place])
    return int(number) if number is not None and number in range(1, 13) else None


def clock_at(words: ScannedWords, start: int) -> Quantity | None:
    word = words.lower[start]
    if word in HOUR_OF_WORD:
        return Quantity(start, start + 1, clock_readings(HOUR_OF_WORD[word], half=""))
    if digits := _DIGITS.fullmatch(word):
        hour, minutes = int(digits[1]), int(digits[3])
        half, end = _half_of_day(words, start + 1)
        if hour > 24 or (digits[2] == "." and not (half and len(digits[3]) == 2)):
            return None
        is_from_machine = word[0] == "0" or len(digits[3]) == 1 or word.count(":") == 2
        readings = clock_readings(hour, minutes, half or ("" if is_from_machine else None))
        return Quantity(start, end, readings)
    if (spoken := _spoken(words, start)) or not (whole := hour_at(words, start)):
        return spoken
    if words.lower[start + 1] in ("noon", "midnight") and whole == 12:
        return Quantity(
            start, start + 2, clock_readings(HOUR_OF_WORD[words.lower[start + 1]], 0, "")
        )
    half, end = _half_of_day(words, start + 1)
    is_count = words.lower[start + 1] == "in" and words.lower[start - 1] not in _BEFORE_HOURS
    if end == start + 1 or is_count:  # "sold 5 in the morning"
        return None
    return Quantity(start, end, clock_readings(whole, 0, half))


_BEFORE_HOURS = frozenset({"at", "by", "until", "till", "before", "after", "from", "to", "around"})


def _spoken(words: ScannedWords, start: int) -> Quantity | None:
    """Reads "half past five", "ten past five" or "a quarter to six"."""
    first = start + (words.lower[start] == "a")
    word = words.lower[first]
    minutes = _MINUTES_OF_WORD.get(word) or number_of(words.values[first])
    if not minutes or minutes not in range(1, 31):
        return None
    link = first + 1 if word in _MINUTES_OF_WORD else numeral_end(words, first)
    is_before = words.lower[link] == "to" and word == "quarter"
    if not (is_before or words.lower[link] == "past") or not (hour := hour_at(words, link + 1)):
        return None
    half, end = _half_of_day(words, link + 2)
    return Quantity(start, end, clock_readings(hour, int(-minutes if is_before else minutes), half))


def _half_of_day(words: ScannedWords, place: int) -> tuple[str | None, int]:
    place += words.lower[place] == "o'clock"
    return _halves().starting(words.lower, place) or (None, place)
