"""A pair as word pieces, each with the features of the word that it is part of."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, IntFlag
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lambda_nli.errors import LambdaNliError
from lambda_nli.text.features import WordFeatures, match_ids, word_features
from lambda_nli.text.quantities.pairing import quantity_ids
from lambda_nli.text.quantities.reading import read_quantities

if TYPE_CHECKING:
    from tokenizers import Tokenizer


class Side(IntEnum):
    PADDING = 0
    SPECIAL = 1
    PREMISE = 2
    HYPOTHESIS = 3


class Column(IntEnum):
    """What a row of `PairPieces.table` holds. All are 0 in padding."""

    PIECE = 0
    TYPE = 1
    SIDE = 2
    VALUE = 3
    SHAPE = 4
    FATE = 5
    RELATION = 6  # this and the next are absent for a model that reads no relations
    LINK = 7


class Fate(IntFlag):
    """What became of a word in the other sentence. Stored models depend on the numbers."""

    MATCHED = 1
    LEFT_NEIGHBOUR_KEPT = 2
    RIGHT_NEIGHBOUR_KEPT = 4
    REORDERED = 8


class PairPieces(NamedTuple):
    table: NDArray[np.int32]  # (pieces, Column)
    word_of_piece: NDArray[np.int32]  # the word's place in its own sentence
    premise: WordFeatures
    hypothesis: WordFeatures


class PairTooLongError(LambdaNliError):
    """The pair has more word pieces than the encoder has positions."""


def column_count(relations: bool) -> int:
    return len(Column) if relations else Column.RELATION.value


class PieceCutter:
    def __init__(self, tokenizer: "Tokenizer", max_pieces: int, relations: bool = True) -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # a "[SEP]" in a sentence is only text
        self.tokenizer = tokenizer
        self.max_pieces = max_pieces
        self._relations = relations

    def fits(self, premise: str, hypothesis: str) -> bool:
        return len(self.tokenizer.encode(premise, hypothesis)) <= self.max_pieces

    def cut(self, premise: str, hypothesis: str) -> PairPieces:
        encoding = self.tokenizer.encode(premise, hypothesis)
        if len(encoding) > self.max_pieces:
            raise PairTooLongError(
                f"the pair has {len(encoding):,} word pieces; "
                f"this model's limit is {self.max_pieces:,}"
            )
        table = np.zeros((len(encoding), column_count(self._relations)), dtype=np.int32)
        table[:, Column.PIECE] = encoding.ids
        table[:, Column.TYPE] = encoding.type_ids
        table[:, Column.SIDE] = [
            Side.SPECIAL if number is None else Side.PREMISE + number
            for number in encoding.sequence_ids
        ]
        word_of_piece = np.zeros(len(encoding), dtype=np.int32)
        starts = [start for start, _ in encoding.offsets]
        sentences = word_features(premise), word_features(hypothesis)
        values = match_ids(sentences[0].values, sentences[1].values)
        by_quantity: Sequence[Sequence[Sequence[int]]] = [(), ()]
        if self._relations:
            lengths = len(sentences[0].words), len(sentences[1].words)
            by_quantity = quantity_ids(
                read_quantities(premise), read_quantities(hypothesis), lengths
            )
        for number, sentence in enumerate(sentences):
            if not sentence.words:
                continue
            [rows] = np.nonzero(table[:, Column.SIDE] == Side.PREMISE + number)
            words = _words_at([starts[row] for row in rows], sentence)
            by_word = [
                values[number],
                list(sentence.shapes),
                fates(values[number], values[~number]),
                *map(list, by_quantity[number]),
            ]
            table[rows, Column.VALUE :] = np.array(by_word).T[words]
            word_of_piece[rows] = words
        return PairPieces(table, word_of_piece, *sentences)


def _words_at(offsets: Sequence[int], sentence: WordFeatures) -> list[int]:
    """Some tokenizers count the space before a word into its first piece."""
    ends = [end for _, end in sentence.spans]
    return [min(bisect_right(ends, offset), len(ends) - 1) for offset in offsets]


def fates(own: Sequence[int], other: Sequence[int]) -> list[int]:
    """A `Fate` for each word of one sentence, from both sentences' match ids."""
    own_counts, other_counts = Counter(own), Counter(other)
    neighbours = set(pairwise([0, *other, 0]))
    place = {value: index for index, value in enumerate(other)}
    unique = [value for value in own if own_counts[value] == other_counts[value] == 1]
    reordered = {
        value for two in combinations(unique, 2) if place[two[0]] > place[two[1]] for value in two
    }
    return [
        (value in place) * Fate.MATCHED.value
        + ((left, value) in neighbours) * Fate.LEFT_NEIGHBOUR_KEPT.value
        + ((value, right) in neighbours) * Fate.RIGHT_NEIGHBOUR_KEPT.value
        + (value in reordered) * Fate.REORDERED.value
        for left, value, right in zip([0, *own], own, [*own[1:], 0], strict=False)
    ]


def between_words(scores: NDArray[np.float32], pieces: PairPieces) -> NDArray[np.float32]:
    """From (pieces, pieces), perhaps padded, to (premise words, hypothesis words), by the mean."""
    length = len(pieces.table)
    rows = _word_means(pieces, Side.PREMISE, len(pieces.premise.words))
    columns = _word_means(pieces, Side.HYPOTHESIS, len(pieces.hypothesis.words))
    return rows @ scores[:length, :length] @ columns.T


def _word_means(pieces: PairPieces, side: Side, words: int) -> NDArray[np.float32]:
    [own] = np.nonzero(pieces.table[:, Column.SIDE] == side)
    weights = np.zeros((words, len(pieces.table)), dtype=np.float32)
    if len(own):
        weights[pieces.word_of_piece[own], own] = 1
        # A word that shares its piece with the word before it, as "5" in "$5" may, takes that one.
        [bare] = np.nonzero(~weights.any(axis=1))
        weights[bare, own[(np.searchsorted(pieces.word_of_piece[own], bare) - 1).clip(min=0)]] = 1
    return weights / weights.sum(axis=1, keepdims=True).clip(min=1)
