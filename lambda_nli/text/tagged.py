"""A sentence as tokens, each with a tag."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple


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
