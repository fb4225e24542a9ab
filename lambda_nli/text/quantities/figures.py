"""Reads the number in a quantity: digits or words, with a magnitude or a fraction."""

import re
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.numbers import MAGNITUDES
from lambda_nli.text.english.quantity_words import BEFORE_NOUN_HALF, DENOMINATORS, SHORT_MAGNITUDES
from lambda_nli.text.numerals import ORDINAL_MARK
from lambda_nli.text.quantities.intervals import tidy
from lambda_nli.text.quantities.scanned import ScannedWords
from lambda_nli.text.quantities.units import unit_at

_NUMBER = re.compile(r"-?\d{1,30}(?:\.\d{1,30})?")
_VULGAR_FRACTION = re.compile(r"(\d)\u2044([1-9]\d?)")  # "½" as a value
_MAGNITUDES = MAGNITUDES | SHORT_MAGNITUDES
_LONGEST_IN_WORDS = 24
_FRACTION_STEP = 0.02  # 33% and 34% are "a third"
_LARGEST_DENOMINATOR = 64

RATING_SCALES = (5, 10, 100)  # "7/10" is read as "7 out of 10"


class WrittenNumber(NamedTuple):
    end: int
    value: float
    step: float = 1.0
    magnitude: float = 1.0
    is_fraction: bool = False


@lru_cache(maxsize=1 << 12)
def number_of(value: str) -> float | None:
    """From a key of `value_keys`."""
    return float(value) if _NUMBER.fullmatch(value) else None


def numeral_end(words: ScannedWords, start: int) -> int:
    """Each word of a numeral has its value, and only the first can be in digits."""
    end = start + 1 + (words.lower[start] in ("minus", "negative"))
    while (
        words.values[end] == words.values[start]
        and end - start < _LONGEST_IN_WORDS
        and not words.lower[end][-1].isdigit()
    ):
        end += 1
    return end


def ordinal_at(words: ScannedWords, start: int) -> tuple[int, int] | None:
    """Its value and its end."""
    value = words.values[start]
    if value.endswith(ORDINAL_MARK) and (number := number_of(value.removesuffix(ORDINAL_MARK))):
        return int(number), numeral_end(words, start)
    return None


def figure_at(words: ScannedWords, start: int, is_money: bool = False) -> WrittenNumber | None:
    figure = _fraction(words, start) or _numeral(words, start)
    if figure is None:
        return None
    if not figure.is_fraction:
        figure = _with_fraction(words, figure)
    return _with_magnitude(words, figure, is_money)


def _numeral(words: ScannedWords, start: int) -> WrittenNumber | None:
    value = number_of(words.values[start])
    if value is None:
        return None
    end = numeral_end(words, start)
    magnitude = _MAGNITUDES.get(words.lower[end - 1], 1)
    digits = words.lower[start + (words.lower[start] in ("minus", "negative"))]
    decimals = len((digits if digits[-1].isdigit() else words.values[start]).partition(".")[2])
    return WrittenNumber(end, value, magnitude * 10.0 ** -min(decimals, 30), magnitude)


def _fraction(words: ScannedWords, start: int) -> WrittenNumber | None:
    """Reads "half", "a third", "two-thirds", "3/4" or "¾"."""
    word = words.lower[start]
    if word == "half":
        is_noun = words.lower[start - 1] in BEFORE_NOUN_HALF
        return None if is_noun else _share(start + 1, 1, 2)
    if not word.isascii() and (vulgar := _VULGAR_FRACTION.fullmatch(words.values[start])):
        return _share(start + 1, int(vulgar[1]), int(vulgar[2]))
    if words.lower[start + 1] == "/":
        above, below = words.integer(start), words.integer(start + 2)
        if below in RATING_SCALES and not unit_at(words, start + 3):
            return None
        is_proper = above and below and above < below <= _LARGEST_DENOMINATOR
        if above and below and is_proper and word[0] != "0" and words.lower[start + 3] != "/":
            return _share(start + 3, above, below)
        return None
    place = start + 1 + (words.lower[start + 1] == "-")
    below = DENOMINATORS.get(words.lower[place].removesuffix("s"))
    if not below or not word.isalpha():
        return None
    count = 1 if word == "a" else number_of(words.values[start])
    following = words.lower[place + 1]
    names_a_thing = following.isalpha() and following not in FUNCTION_WORDS
    if word == "a" and names_a_thing and below != 2 and not unit_at(words, place + 1):
        return None  # "a third attempt"
    if word == "a" and words.lower[place] not in ("half", "quarter") and names_a_thing:
        return None  # "a third day"
    return _share(place + 1, count, below) if count and count < below else None


def _share(end: int, above: float, below: int) -> WrittenNumber:
    return WrittenNumber(end, tidy(above / below), _FRACTION_STEP, is_fraction=True)


def _with_fraction(words: ScannedWords, whole: WrittenNumber) -> WrittenNumber:
    """Reads "two and a half", "2 1/2" or "2½"."""
    word = words.lower[whole.end]
    if word == "and" and words.lower[whole.end + 1] == "a" and words.lower[whole.end + 2] == "half":
        part: WrittenNumber | None = _share(whole.end + 3, 1, 2)
    elif word[:1].isnumeric():
        part = _fraction(words, whole.end)
    else:
        return whole
    if part is None or whole.value < 0:
        return whole
    value = tidy(whole.value + part.value * whole.magnitude)
    return WrittenNumber(part.end, value, whole.magnitude / 10, whole.magnitude)


def _with_magnitude(words: ScannedWords, figure: WrittenNumber, is_money: bool) -> WrittenNumber:
    place = figure.end
    if figure.is_fraction:  # "a quarter of a million"
        place += words.lower[place] == "of"
        place += words.lower[place] == "a"
    word = words.lower[place]
    magnitude = _MAGNITUDES.get(word)
    if not magnitude:
        return figure
    if len(word) == 1 and not is_money:
        has_unit = (found := unit_at(words, place + 1)) and len(words.lower[found[1] - 1]) > 2
        # "5m" alone has its readings as a unit. "Room 5b" is no billion.
        is_short = word == "k" or (word == "b" and (words.written[place] == "B" or figure.step < 1))
        if not (has_unit or (is_short and words.is_attached(place))):
            return figure
    value = tidy(figure.value * magnitude)
    return WrittenNumber(place + 1, value, figure.step * magnitude, figure.magnitude * magnitude)
