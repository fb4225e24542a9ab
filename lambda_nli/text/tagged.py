"""A sentence as tokens with entity categories."""

import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple


class Category(IntEnum):
    """The thesis's four kinds of word, in the order of its one-hot features."""

    NAME = 0
    DATE = 1
    NUMERIC = 2
    OTHER = 3


_CATEGORY_OF_ENTITY = {
    **dict.fromkeys(["PERSON", "ORG", "GPE", "LOC", "PRODUCT"], Category.NAME),
    **dict.fromkeys(["DATE", "TIME"], Category.DATE),
    **dict.fromkeys(["CARDINAL", "ORDINAL", "QUANTITY", "MONEY", "PERCENT"], Category.NUMERIC),
}


def category_of_entity(entity_type: str) -> Category:
    return _CATEGORY_OF_ENTITY.get(entity_type, Category.OTHER)


class TaggedSentence(NamedTuple):
    words: Sequence[str]
    categories: bytes  # one Category for each word


def normalise(sentence: str) -> str:
    """One spelling for text that looks the same: composed accents and single spaces."""
    return " ".join(unicodedata.normalize("NFC", sentence).split())


def match_ids(premise: Sequence[str], hypothesis: Sequence[str]) -> tuple[list[int], list[int]]:
    """Ids that are equal where the strings are, whatever the vocabulary. 0 is left for padding."""
    ids = {word: number for number, word in enumerate([*premise, *hypothesis], start=1)}
    return [ids[word] for word in premise], [ids[word] for word in hypothesis]
