"""Gives each word a key that is equal where two words have one value.

Stored models depend on these rules.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from lambda_nli.text.english.dates import MONTHS, NAME_OF_ABBREVIATION
from lambda_nli.text.english.units import SIGN_OF_CURRENCY
from lambda_nli.text.numerals import ORDINAL_MARK, find_numerals
from lambda_nli.text.words import plain_spelling

# These are words too, so they are dates only in a date's company.
_DOUBTFUL_DATES = {word: NAME_OF_ABBREVIATION[word] for word in ("mar", "wed", "sat", "sun")}
_BEFORE_DATES = frozenset({"on", "in", "by", "until", "since", "from", "next", "last"})
_SAME_AS = {
    **{word: name for word, name in NAME_OF_ABBREVIATION.items() if word not in _DOUBTFUL_DATES},
    **SIGN_OF_CURRENCY,
    "n't": "not", "&": "and", "an": "a", "%": "percent",
}  # fmt: skip
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNSTROKED = str.maketrans("øłđı", "oldi")
_DOTTED = re.compile(r"(?:[^\W\d]+\.)+")


@lru_cache(maxsize=1 << 14)
def _fold(word: str) -> str:
    """The word without case, accents, a possessive or an abbreviation's full stops."""
    if not word.isascii():
        decomposed = unicodedata.normalize("NFKD", plain_spelling(word).casefold())
        word = _ACCENTS.sub("", decomposed).translate(_UNSTROKED) or word
    word = word.lower()
    word = word.removesuffix("'s") or word
    if _DOTTED.fullmatch(word):
        word = word.replace(".", "")
    return _SAME_AS.get(word, word)


def value_keys(words: Sequence[str]) -> list[str]:
    """Every word of a number carries the whole number: "2 million" gives "2000000" twice."""
    folded = list(map(_fold, words))
    keys = folded.copy()
    for place, word in enumerate(folded):
        if word in _DOUBTFUL_DATES and _is_short_date(words, folded, place):
            keys[place] = _DOUBTFUL_DATES[word]
        elif word == "cent" and place and folded[place - 1] == "per":
            keys[place - 1 : place + 1] = ["percent"] * 2
    for start, end, value in find_numerals(folded):
        if _is_iso_month(folded, start):
            value = MONTHS[int(value) - 1]
        elif _is_beside_month(keys, start, end):
            value = value.removesuffix(ORDINAL_MARK)  # "March 3rd" is "March 3"
        keys[start:end] = [value] * (end - start)
    return keys


def _is_short_date(words: Sequence[str], folded: Sequence[str], place: int) -> bool:
    if not words[place][0].isupper():
        return False
    before = folded[place - 1] if place else ""
    after = next((word for word in folded[place + 1 : place + 3] if word not in ".,"), "")
    return (
        words[place].endswith(".")
        or before in _BEFORE_DATES
        or after in MONTHS
        or any(word[:1].isdigit() for word in (before, after))
    )


def _is_iso_month(folded: Sequence[str], place: int) -> bool:
    if place < 2 or folded[place - 1] != "-":
        return False
    around = " ".join(folded[place - 2 : place + 3])
    return bool(re.fullmatch(r"\d{4} - (0[1-9]|1[0-2]) - [0-3]\d", around))


def _is_beside_month(keys: Sequence[str], start: int, end: int) -> bool:
    before = [key for key in keys[max(0, start - 2) : start] if key not in (".", "the")]
    after = [key for key in keys[end : end + 2] if key != "of"]
    return any(key in MONTHS for key in (*before[-1:], *after[:1]))
