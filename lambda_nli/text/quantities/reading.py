"""Finds the quantities of a sentence, in one pass over its words."""

import re
from functools import lru_cache

from lambda_nli.text.english.quantity_words import (
    DENOMINATORS,
    HOUR_OF_WORD,
    REPETITIONS,
    VAGUE_MAGNITUDES,
)
from lambda_nli.text.english.unit_names import UNITS_AFTER_ARTICLE
from lambda_nli.text.features import LONGEST_REMEMBERED, WordFeatures, word_features
from lambda_nli.text.quantities.amounts import amounts_at
from lambda_nli.text.quantities.clocks import clock_readings, hour_at
from lambda_nli.text.quantities.dates import DATE_OPENERS
from lambda_nli.text.quantities.intervals import NO_UNIT, Quantity
from lambda_nli.text.quantities.scanned import ScannedWords
from lambda_nli.text.quantities.times import times_at
from lambda_nli.text.shapes import Shape

_NUMBER_SHAPES = re.compile(b"[%s]" % re.escape(bytes([Shape.NUMBER, Shape.YEAR])))
_AFTER_ARTICLE = UNITS_AFTER_ARTICLE.union(DENOMINATORS)
_OPENERS = DATE_OPENERS.union(
    UNITS_AFTER_ARTICLE,
    HOUR_OF_WORD,
    REPETITIONS,
    VAGUE_MAGNITUDES,
    ["half", "quarter", "majority"],
)


def read_quantities(sentence: str) -> tuple[Quantity, ...]:
    """In their order, without overlap. Their places are those of `word_features(sentence)`."""
    if len(sentence) <= LONGEST_REMEMBERED:
        return _remembered(sentence)
    return quantities_in(word_features(sentence))


@lru_cache(maxsize=4096)
def _remembered(sentence: str) -> tuple[Quantity, ...]:
    return quantities_in(word_features(sentence))


def quantities_in(sentence: WordFeatures) -> tuple[Quantity, ...]:
    places = [found.start() for found in _NUMBER_SHAPES.finditer(sentence.shapes)]
    if not _OPENERS.isdisjoint(sentence.values):
        places += [place for place, value in enumerate(sentence.values) if value in _OPENERS]
        places.sort()
    if not places:
        return ()
    words = ScannedWords(sentence)
    quantities: list[Quantity] = []
    for place in places:
        if place >= words.taken:
            for quantity in _quantities_at(words, place):
                if quantity.start < words.taken:
                    quantity = quantity._replace(start=words.taken)
                if quantity.start < quantity.end:
                    quantities.append(quantity)
                    words.taken = quantity.end
    return tuple(quantities)


def _quantities_at(words: ScannedWords, place: int) -> list[Quantity]:
    has_article = words.values[place - 1] == "a" and place > words.taken
    if has_article and words.lower[place] in _AFTER_ARTICLE:  # "an hour", "a third"
        is_quarter = words.lower[place] == "quarter"
        found = times_at(words, place - 1) if is_quarter else []
        if found := found or amounts_at(words, place - 1):
            return found
    return times_at(words, place) or _with_hour(words, place, amounts_at(words, place))


def _with_hour(words: ScannedWords, place: int, amounts: list[Quantity]) -> list[Quantity]:
    """The number in "opens at 9" may be an hour."""
    if words.lower[place - 1] not in ("at", "until", "till") or len(amounts) != 1:
        return amounts
    [amount], hour = amounts, hour_at(words, place)
    if not hour or amount.end > place + 1 or amount.readings[0].unit != NO_UNIT:
        return amounts
    return [amount._replace(readings=(*amount.readings, *clock_readings(hour)))]
