"""Reads numbers, in digits, words or both, into one spelling for each value."""

import re
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from text_to_num import find_numbers

from lambda_nli.text.english.numbers import MAGNITUDES
from lambda_nli.text.english.units import MAJOR_CURRENCY_SIGNS

ORDINAL_MARK = "th"

_DIGITS = re.compile(r"(-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?)(?<=\d)(st|nd|rd|th|:00)?")
_MAGNITUDES = {**MAGNITUDES, "bn": 10**9}
# Without a currency, "5m" is as likely five metres.
_MAGNITUDES_OF_MONEY = {**_MAGNITUDES, "k": 10**3, "m": 10**6, "b": 10**9}
_LONGEST_IN_WORDS = 24


class Numeral(NamedTuple):
    start: int
    end: int
    value: str  # "2000000", "-3.5", or "3th" for "third" and "3rd"


class _Reading(NamedTuple):
    end: int
    value: Decimal
    ordinal: bool


class _Word(NamedTuple):
    """A word as text2num wants it."""

    spelling: str

    def text(self) -> str:
        return self.spelling

    def nt_separated(self, previous: "_Word") -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


@lru_cache(maxsize=1 << 14)
def _read_words(words: tuple[str, ...]) -> _Reading | None:
    """The number that these words open with."""
    for found in find_numbers(list(map(_Word, words)), "en", 0)[:1]:
        # text2num also reads "o" as 0, and "thirds" as an ordinal.
        if found.start == 0 and words[0] != "o" and not found.text.endswith("s"):
            digits = re.sub(r"[^\d.]", "", found.text)
            return _Reading(found.end, Decimal(digits), found.is_ordinal)
    return None


@lru_cache(maxsize=1 << 14)
def may_open_numeral(word: str) -> bool:
    return bool(_DIGITS.fullmatch(word) or word in _MAGNITUDES or _read_words((word,)))


def find_numerals(words: Sequence[str]) -> Iterator[Numeral]:
    """`words` are in lower case."""
    taken = 0
    for start, word in enumerate(words):
        if start >= taken and may_open_numeral(word):
            end, value, ordinal = _read(words, start)
            before = words[start - 1] if start > taken else ""
            if before in ("minus", "negative") and value > 0:
                start, value = start - 1, value.copy_negate()
            elif before == "a" and word in _MAGNITUDES:
                start -= 1
            yield Numeral(start, end, _spell(value) + ORDINAL_MARK * ordinal)
            taken = end


def _read(words: Sequence[str], start: int) -> _Reading:
    if digits := _DIGITS.fullmatch(words[start]):
        ordinal = digits[2] not in (None, ":00")
        reading = _Reading(1, Decimal(digits[1].replace(",", "")), ordinal)
    else:
        reading = _read_words(_number_words(words, start)) or _Reading(0, Decimal(1), False)
    end, value = start + reading.end, reading.value
    # Stored models were trained with these signs alone.
    is_money = start > 0 and words[start - 1] in MAJOR_CURRENCY_SIGNS
    magnitudes = _MAGNITUDES_OF_MONEY if is_money else _MAGNITUDES
    while not reading.ordinal and end < len(words) and words[end] in magnitudes:
        exact = Context(prec=len(value.as_tuple().digits) + 13)
        end, value = end + 1, exact.multiply(value, magnitudes[words[end]])
    return _Reading(end, value, reading.ordinal)


def _number_words(words: Sequence[str], start: int) -> tuple[str, ...]:
    """The words that could belong to one number, with no "and" that joins two."""
    end = start + 1
    while end < min(len(words), start + _LONGEST_IN_WORDS):
        if words[end] == "and":
            is_range = "between" in words[max(0, start - 2) : start]
            if is_range or words[end - 1] not in _MAGNITUDES or words[end - 1] in words[end:][:3]:
                break
        elif words[end] not in ("-", "point") and not _read_words((words[end],)):
            break
        end += 1
    return tuple(words[start:end])


def _spell(value: Decimal) -> str:
    text = f"{value:f}" if value else "0"
    return text.rstrip("0").removesuffix(".") if "." in text else text
