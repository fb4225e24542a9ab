"""A sentence as tokens, each with a tag."""

import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple


class Category(IntEnum):
    """The thesis's four kinds of word, in the order of its one-hot features."""

    NAME = 0
    DATE = 1
    NUMERIC = 2
    OTHER = 3


CATEGORY_NAMES = tuple(category.name.title() for category in Category)


_CATEGORY_OF_ENTITY = {
    **dict.fromkeys(["PERSON", "ORG", "GPE", "LOC", "PRODUCT"], Category.NAME),
    **dict.fromkeys(["DATE", "TIME"], Category.DATE),
    **dict.fromkeys(["CARDINAL", "ORDINAL", "QUANTITY", "MONEY", "PERCENT"], Category.NUMERIC),
}


def category_of_entity(entity_type: str) -> Category:
    return _CATEGORY_OF_ENTITY.get(entity_type, Category.OTHER)


class TaggedSentence(NamedTuple):
    words: Sequence[str]
    tags: bytes  # one Category, or one Role, for each word


def normalise(sentence: str) -> str:
    """One spelling for text that looks the same: composed accents and single spaces."""
    return " ".join(unicodedata.normalize("NFC", sentence).split())


def spread_tags(tagged: TaggedSentence, words: Sequence[str]) -> bytes:
    """The tags for another split of the same text: each word takes its first character's."""
    by_character = b"".join(
        bytes([tag]) * len(word) for word, tag in zip(tagged.words, tagged.tags, strict=True)
    )
    starts = accumulate(map(len, words[:-1]), initial=0)
    return bytes(by_character[min(start, len(by_character) - 1)] for start in starts)


def match_ids(premise: Sequence[str], hypothesis: Sequence[str]) -> tuple[list[int], list[int]]:
    """Ids that are equal where the strings are, whatever the vocabulary. 0 is left for padding."""
    ids = {word: number for number, word in enumerate([*premise, *hypothesis], start=1)}
    return [ids[word] for word in premise], [ids[word] for word in hypothesis]
