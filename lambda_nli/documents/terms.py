"""The words of a text that carry its meaning, in a form that can be matched."""

from functools import lru_cache
from typing import NamedTuple

import snowballstemmer

from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.features import word_features
from lambda_nli.text.shapes import Shape

_VALUE_SHAPES = (Shape.NUMBER, Shape.YEAR, Shape.CALENDAR)


class Term(NamedTuple):
    stem: str
    word: str | None
    """None for a name or a number, which another cannot stand in for."""
    is_value: bool
    """A number, or the name of a day or a month."""


def terms_of(text: str) -> list[Term]:
    """Numbers and dates go by value."""
    return list(terms_by_word(text).values())


def terms_by_word(text: str) -> dict[int, Term]:
    """By the place of each among the text's words."""
    words, _, values, shapes = word_features(text)
    terms = {}
    for at, (word, value, shape) in enumerate(zip(words, values, shapes, strict=True)):
        if shape == Shape.CAPITALISED and len(word) == 1 and word != "I":
            terms[at] = Term(word, None, False)  # the "A" of "plan A" is no article
        elif word in ("US", "IT", "WHO"):
            terms[at] = Term(word, None, False)  # names, though spelled like function words
        elif value.lstrip("'") not in FUNCTION_WORDS and any(map(str.isalnum, value)):
            is_common = value.isalpha() and (word.islower() or not at)
            terms[at] = Term(stem(value), value if is_common else None, shape in _VALUE_SHAPES)
    return terms


def stems_of(text: str) -> frozenset[str]:
    return frozenset(term.stem for term in terms_of(text))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    # A stemmer holds the word that it works on, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word)
