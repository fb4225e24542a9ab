"""What a word's spelling says of it, with no tagger. Stored models depend on these rules."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from lambda_nli.text.english.dates import MONTHS, WEEKDAYS

_CALENDAR = frozenset((*MONTHS, *WEEKDAYS))
_BEFORE_OPENINGS = frozenset('.!?"')


class Shape(IntEnum):
    PADDING = 0
    LOWER = 1
    CAPITALISED = 2
    OPENING = 3  # capitalised, but so is any word that opens a sentence
    UPPER = 4
    NUMBER = 5
    YEAR = 6
    CALENDAR = 7
    PUNCTUATION = 8
    OTHER = 9  # scripts without case, and words with digits


@lru_cache(maxsize=1 << 14)
def _shape(word: str, value: str, opens: bool) -> Shape:
    if value in _CALENDAR and word not in ("may", "march"):
        return Shape.CALENDAR
    if value.lstrip("-.")[:1].isdigit():
        is_year = len(word) == 4 and word.isdecimal() and 1000 <= int(word) < 2200
        return Shape.YEAR if is_year else Shape.NUMBER
    if not any(map(str.isalnum, word)):
        return Shape.PUNCTUATION
    if any(map(str.isdigit, word)) or word.lower() == word.upper():
        return Shape.OTHER
    if word.islower():
        return Shape.LOWER
    if word.isupper() and len(word) > 1:
        return Shape.UPPER
    return Shape.OPENING if opens else Shape.CAPITALISED


def word_shapes(words: Sequence[str], values: Sequence[str]) -> bytes:
    opens = [True, *map(_BEFORE_OPENINGS.__contains__, words)]
    return bytes(map(_shape, words, values, opens))
