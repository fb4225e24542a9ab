"""All that a model with no tagger knows of a sentence, and of which words two share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.text.shapes import word_shapes
from lambda_nli.text.values import value_keys
from lambda_nli.text.words import split_words

_LONGEST_REMEMBERED = 400


class WordFeatures(NamedTuple):
    words: Sequence[str]  # as looked up in word vectors
    spans: Sequence[tuple[int, int]]  # offsets into the string that was given
    values: Sequence[str]  # equal where words match by value
    shapes: bytes  # one Shape for each word


def word_features(sentence: str) -> WordFeatures:
    """Short sentences are remembered: a prediction and its mismatches ask for the same ones."""
    return (_remembered if len(sentence) <= _LONGEST_REMEMBERED else _features)(sentence)


def _features(sentence: str) -> WordFeatures:
    words, spans = split_words(sentence)
    values = value_keys(words)
    return WordFeatures(words, spans, values, word_shapes(words, values))


_remembered = lru_cache(maxsize=4096)(_features)


def match_ids(premise: Sequence[str], hypothesis: Sequence[str]) -> tuple[list[int], list[int]]:
    """Ids that are equal where the strings are, whatever the vocabulary. 0 is left for padding."""
    ids = {word: number for number, word in enumerate([*premise, *hypothesis], start=1)}
    return [ids[word] for word in premise], [ids[word] for word in hypothesis]
