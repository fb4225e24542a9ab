"""All that a model with no tagger knows of a sentence, and of which words two share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.text.shapes import word_shapes
from lambda_nli.text.values import value_keys
from lambda_nli.text.words import split_words

_LONGEST_SENTENCE = 400

LONGEST_REMEMBERED = 2000


class WordFeatures(NamedTuple):
    words: Sequence[str]  # as looked up in word vectors
    spans: Sequence[tuple[int, int]]  # offsets into the string that was given
    values: Sequence[str]  # equal where words match by value
    shapes: bytes  # one Shape for each word


def word_features(sentence: str) -> WordFeatures:
    """All but long texts are remembered: features, quantities and mismatches ask for the same."""
    if len(sentence) <= _LONGEST_SENTENCE:
        return _of_sentence(sentence)
    return (_of_passage if len(sentence) <= LONGEST_REMEMBERED else _features)(sentence)


def _features(sentence: str) -> WordFeatures:
    words, spans = split_words(sentence)
    values = value_keys(words)
    return WordFeatures(words, spans, values, word_shapes(words, values))


_of_sentence = lru_cache(maxsize=4096)(_features)
_of_passage = lru_cache(maxsize=256)(_features)


def match_ids(premise: Sequence[str], hypothesis: Sequence[str]) -> tuple[list[int], list[int]]:
    """Ids that are equal where the strings are, whatever the vocabulary. 0 is left for padding."""
    ids = {word: number for number, word in enumerate([*premise, *hypothesis], start=1)}
    return [ids[word] for word in premise], [ids[word] for word in hypothesis]
