"""Finds the dates and numbers that are stated exactly, so that another value contradicts them."""

import re
from itertools import pairwise, takewhile

from lambda_nli.generators import gazetteer
from lambda_nli.generators.name_lists import ordinary_words
from lambda_nli.generators.ner_changed import lexicon
from lambda_nli.generators.ner_changed.words import Slot, SlotType, Word, Words, at
from lambda_nli.text.english.bounds import (
    DATE_BOUNDS,
    LIMITS,
    NUMBER_BOUNDS,
    NUMBER_HEDGES,
    PARTITIVES,
)
from lambda_nli.text.english.numbers import MAGNITUDES, VALUE_OF_WORD
from lambda_nli.text.english.units import TIME_UNITS
from lambda_nli.text.english.word_lists import word_set

_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
_DAY = re.compile(r"([1-9]|[12]\d|3[01])(?:st|nd|rd|th)?")
_NUMERAL = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|[1-9]\d{0,8}|0(?=\.))(?:\.\d{1,2})?")
_NOT_COUNTED = word_set("""
    and in on at for with by the a an is are was were has have had am pm a.m. p.m. o'clock that
    which who thirds fifths quarters half
""")
_TRAILING_BOUND = re.compile(
    r"""\b(?: at\ (?:the\ )?(?:very\ )?(?:most|least|best|worst|latest|earliest|outside)\b(?!\ \d)
    | minimum | maximum | max | tops | onwards? | upwards? | approx(?:imately)? | give\ or\ take
    | and\ (?:later|earlier|after|before|beyond|over|under|above|below|up|older|younger|higher
      |lower|more|counting|thereafter)
    )\b""",
    re.VERBOSE,
)
_WORDS_TO_A_TRAILING_BOUND = 4
_PERCENT = ("%", "percent", "per")
_PAIR_WORDS = word_set("both twin twins couple pair bilateral respectively")


def value_slot(words: Words, index: int) -> Slot | None:
    text = words[index].text
    if text in gazetteer.CALENDAR_NAMES:
        slot = _calendar_name(words, index)
    elif _YEAR.fullmatch(text):
        slot = _year(words, index)
    elif _day_beside_month(words, index):
        slot = Slot(SlotType.DAY, text) if text.isdigit() else None
    elif _NUMERAL.fullmatch(text) or text.lower() in VALUE_OF_WORD:
        return _number(words, index)
    else:
        return None
    return slot if slot and _is_exact_date(words, index) else None


def numeric_value(text: str) -> float:
    return VALUE_OF_WORD.get(text.lower()) or float(text.replace(",", ""))


def _calendar_name(words: Words, index: int) -> Slot | None:
    word, before, after = words[index], at(words, index - 1), at(words, index + 1)
    if word.in_entity or (index > 1 and before.text.istitle() and not before.in_entity):
        return None  # April Jones, Good Friday
    if word.text in gazetteer.WEEKDAYS:
        return None if after.text in ("Times", "Telegraph") else Slot(SlotType.WEEKDAY, word.text)
    if (
        before.lower not in lexicon.MONTH_LEADS
        and not (before.text + after.text[:1])[-1:].isdigit()
    ):
        return _month_after_day(words, index)
    return Slot(SlotType.MONTH, word.text, limit=_day_of_month(words, index))


def _month_after_day(words: Words, index: int) -> Slot | None:
    day = _day_of_month(words, index)
    return Slot(SlotType.MONTH, words[index].text, limit=day) if day else None


def _day_of_month(words: Words, month: int) -> int | None:
    nearby = (at(words, month + offset).text for offset in (1, -1, 2, -2))
    return next((int(day[1]) for text in nearby if (day := _DAY.fullmatch(text))), None)


def _day_beside_month(words: Words, index: int) -> bool:
    return _DAY.fullmatch(words[index].text) is not None and any(
        at(words, index + side).text in gazetteer.MONTHS for side in (-1, 1)
    )


def _year(words: Words, index: int) -> Slot | None:
    before, after = at(words, index - 1), at(words, index + 1)
    after_day = before.text == "," and _day_beside_month(words, max(index - 2, 0))
    in_a_date = after_day or before.text in gazetteer.MONTHS
    nearby = {word.text for word in words[max(index - 4, 0) : index]}
    if words[index].in_entity or {"February", "29"} <= nearby or {"February", "29th"} <= nearby:
        return None
    counts_things = after.tag == "NNS" or (not after.tag and re.fullmatch("[a-z]{4,}s", after.text))
    if in_a_date or (before.lower in lexicon.YEAR_LEADS and not counts_things):
        return Slot(SlotType.YEAR, words[index].text)
    return None


def _is_exact_date(words: Words, index: int) -> bool:
    start, end = index - 1, index + 1
    while start >= 0 and (_is_date_part(words[start].text) or _is_padding(words[start].lower)):
        start -= 1
    while end < len(words) and _is_date_part(words[end].text):
        end += 1
    following = at(words, end)
    runs_on = following.lower in ("-", "–", "/", "to", "through", "and") and (
        _is_date_part(at(words, end + 1).text) or following.glued
    )
    is_bounded = at(words, start).lower in DATE_BOUNDS or _bound_follows(words, end)
    return not (is_bounded or runs_on or _names_its_weekday(words, index))


def _bound_follows(words: Words, start: int) -> bool:
    """As in "40 guests at most" and "in 2020 and later"."""
    rest = [word.lower for word in words[start : start + _WORDS_TO_A_TRAILING_BOUND + 4]]
    found = _TRAILING_BOUND.search(" ".join(rest))
    return (
        found is not None
        and found.string.count(" ", 0, found.start()) <= _WORDS_TO_A_TRAILING_BOUND
    )


def _names_its_weekday(words: Words, index: int) -> bool:
    """In "Monday, March 2, 2020", no part can change without the others."""

    def joins(word: Word) -> bool:
        return _is_date_part(word.text) or word.text in (",", "the", "of", "(")

    date = (*takewhile(joins, reversed(words[:index])), *takewhile(joins, words[index:]))
    texts = {word.text for word in date}
    return not texts.isdisjoint(gazetteer.WEEKDAYS) and any(map(_DAY.fullmatch, texts))


def _is_padding(word: str) -> bool:
    return word in lexicon.DATE_PADDING


def _is_date_part(text: str) -> bool:
    return text[:1].isdigit() or text in gazetteer.CALENDAR_NAMES


def _number(words: Words, index: int) -> Slot | None:
    word, after = words[index], at(words, index + 1)
    # One is as often a pronoun, and any other value would need a plural noun.
    if word.in_entity or word.lower in ("zero", "one", "1") or not _is_exact_count(words, index):
        return None
    value = numeric_value(word.text)
    if value <= 3 and _is_given_away(words, index):
        return None
    limit = None
    if after.lower in _PERCENT and value <= 100:
        limit = 100
    elif after.lower in MAGNITUDES:
        limit = 9 if after.lower in ("hundred", "dozen") else 999
    is_spelled = word.lower in VALUE_OF_WORD
    return Slot(SlotType.NUMBER_WORD if is_spelled else SlotType.NUMERAL, word.lower, limit=limit)


def _is_given_away(words: Words, index: int) -> bool:
    """Whether the sentence itself shows a small count: "both", or "two towns, Ely and Rye"."""
    if any(word.lower in _PAIR_WORDS for word in words):
        return True
    end = index + 1
    while at(words, end).text[:1].isalpha() and end < index + 5:
        end += 1
    opens_a_list = at(words, end).text in (",", ":", "-", "--", "(")
    return opens_a_list and any(word.text == "and" for word in words[end : end + 9])


def _is_exact_count(words: Words, index: int) -> bool:
    is_money = at(words, index - 1).lower in lexicon.CURRENCIES
    start = index - is_money
    before, after = at(words, start - 1), at(words, index + 1)
    is_label = before.text[:1].isupper() and not (start == 1 and before.lower in ordinary_words())
    is_label |= before.lower in lexicon.LABEL_NOUNS and not _counts_a_plural(words, index)
    if is_label or _is_number(before.lower) or before.text in ("-", "–", "/", "(", ":"):
        return False
    if words[start].glued and before.text not in ('"', "“"):
        return False
    if _is_bounded(words, start) or _is_hedged(words, index) or _is_on_a_scale(words, index):
        return False
    counts_something = after.text[:1].isalpha() and after.lower not in _NOT_COUNTED
    return is_money or after.text == "%" or (counts_something and not after.glued)


def _counts_a_plural(words: Words, index: int) -> bool:
    """Tells "last year 40 ships sank" from "in year 4 the ship sank" and "type 2 diabetes"."""
    return words[index - 1].lower in ("day", "week", "year") and at(words, index + 1).tag == "NNS"


def _is_on_a_scale(words: Words, index: int) -> bool:
    """As in "7 days a week", "9 points out of 10" and "one in 10 homes"."""
    unit, *rest = (at(words, index + offset).lower for offset in range(1, 7))
    is_a_rate = unit in TIME_UNITS and (
        rest[0] in ("a", "an", "per", "each", "every", "daily", "weekly")
        or rest[:2] in (["of", "the"], ["in", "a"])
    )
    is_a_part = ("out", "of") in pairwise(rest[:4]) and any(map(_is_number, rest))
    is_a_whole = at(words, index - 1).lower == "in" and _is_number(at(words, index - 2).lower)
    return is_a_rate or is_a_part or is_a_whole


def _is_bounded(words: Words, start: int) -> bool:
    if any(word.lower in LIMITS for word in words[max(start - 5, 0) : start]):
        return True
    lead = start - 1
    while at(words, lead).lower in ("the", "a", "an", "another", "additional", "its", "their"):
        lead -= 1
    word, previous = at(words, lead).lower, at(words, lead - 1).lower
    if word == "of":  # "a crowd of 50" is exact; "three of 50" and "upwards of 50" tie it down
        return _is_number(previous) or previous in PARTITIVES
    if word == "and":  # between 5 and 10; a hundred and five
        return any(other.lower == "between" for other in words[:lead]) or _is_number(previous)
    return word in NUMBER_BOUNDS


def _is_hedged(words: Words, index: int) -> bool:
    end = index + 1
    while at(words, end).lower in MAGNITUDES or at(words, end).lower in _PERCENT:
        end += 1
    after = at(words, end).lower
    if _bound_follows(words, end):
        return True
    if after == "of" and end > index + 1:
        return False  # 40 percent of voters
    return after in NUMBER_HEDGES or _is_number(after)


def _is_number(word: str) -> bool:
    return word[:1].isdigit() or word in VALUE_OF_WORD or word in MAGNITUDES
