"""Picks the few passages of a document that a model should read for a claim."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import snowballstemmer
from numpy.typing import NDArray

from lambda_nli.documents.document import Document, Stretch
from lambda_nli.documents.related_words import RelatedWords, Vectors
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.features import word_features

# A longer sentence is searched and read in overlapping windows.
MAX_UNIT_CHARS = 700
MAX_CANDIDATES = 6

# A word counts once in a sentence and by its rarity, as in BM25, and a long sentence for less.
_LENGTH_PENALTY = 0.1
# The worth of a synonym, beside the word itself.
_RELATED_WEIGHT = 0.7
# Word order only breaks ties, such as between "Ada paid Tom" and "Tom paid Ada".
_ORDER_WEIGHT = 0.05
_NEIGHBOUR_WEIGHT = 0.5
# A heading or a stub such as "Rent." gives context, and is seldom evidence by itself.
_STUB_WEIGHT = 0.6
_POINTS_BACK = re.compile(r"\b(he|she|it|they|his|her|its|their|him|them|this|these|both)\b", re.I)
_JOINS_FACTS = re.compile(r"\b(and|but|while|whereas|who|which|after|before|because)\b|[,;] ")

Scores = NDArray[np.float64]
Group = tuple[int, ...]


@dataclass(frozen=True)
class Passage:
    stretches: tuple[Stretch, ...]
    coverage: float
    """The share of the claim's words that it has, with rare words counting for more."""


class _Term(NamedTuple):
    stem: str
    word: str | None
    """None for a name or a number, which another cannot stand in for."""


class Index:
    def __init__(self, document: Document, vectors: Vectors | None = None) -> None:
        self._plain = document.plain
        self._units: list[Stretch] = []
        self._postings: dict[str, list[int]] = defaultdict(list)
        lengths, stubs = [], []
        words: set[str] = set()
        for start, end, is_heading in document.sentences:
            for unit in document.windows(Stretch(start, end), MAX_UNIT_CHARS):
                terms = _terms(document.plain[unit.start : unit.end])
                for key in {*(term.stem for term in terms), *_stem_pairs(terms)}:
                    self._postings[key].append(len(self._units))
                self._units.append(unit)
                lengths.append(len(terms))
                stubs.append(is_heading or len(terms) < 2 and end - start < 15)
                words.update(term.word for term in terms if term.word)
        relative = np.array(lengths) / max(np.mean(lengths), 1)
        self._worth = np.where(stubs, _STUB_WEIGHT, 1) / (1 + _LENGTH_PENALTY * (relative - 1))
        self._related = RelatedWords(words, vectors) if vectors else None

    def candidates(self, claim: str) -> list[Passage]:
        """The sentence that matches best, then other sentences and groups of them."""
        terms = _terms(claim)
        distinct = {term.stem: term for term in terms}.values()
        matches = np.array([self._match(term) for term in distinct]).reshape(-1, len(self._units))
        own = matches.sum(axis=0)
        for pair in _stem_pairs(terms):
            own[self._postings.get(pair, [])] += _ORDER_WEIGHT * self._rarity(pair)
        proposed = self._groups(matches, own * self._worth, bool(_JOINS_FACTS.search(claim)))
        groups = dict.fromkeys(filter(self._are_apart, proposed))
        total = sum(self._rarity(term.stem) for term in distinct) or 1
        return [
            Passage(
                tuple(self._units[number] for number in group),
                float(matches[:, group].max(axis=1).sum() / total),
            )
            for group in list(groups)[:MAX_CANDIDATES]
        ]

    def _match(self, term: _Term) -> Scores:
        """What the term adds to each unit's score."""
        scores = np.zeros(len(self._units))
        rarity = self._rarity(term.stem)
        for word, closeness in self._related.of(term.word) if self._related and term.word else ():
            stem = _stem(word)
            units = self._postings[stem]
            worth = _RELATED_WEIGHT * closeness * min(rarity, self._rarity(stem))
            scores[units] = np.maximum(scores[units], worth)
        scores[self._postings.get(term.stem, [])] = rarity
        return scores

    def _rarity(self, key: str) -> float:
        count = max(len(self._postings.get(key, ())), 1)
        return float(np.log(1 + (len(self._units) - count + 0.5) / (count + 0.5)))

    def _groups(self, matches: Scores, own: Scores, joins_facts: bool) -> Iterator[Group]:
        """Numbers of units, most promising first, with repeats."""
        # What a sentence lacks may stand beside it, as a name does before "she".
        steps = np.diff(matches, axis=1)
        from_before = np.concatenate([[0], np.maximum(-steps, 0).sum(axis=0)])
        from_after = np.concatenate([np.maximum(steps, 0).sum(axis=0), [0]])
        context = _NEIGHBOUR_WEIGHT * np.minimum(np.maximum(from_before, from_after), own)

        def with_neighbour(number: int) -> Group:
            if from_after[number] > from_before[number]:
                return (number, number + 1)
            if number and (from_before[number] or self._points_back(number)):
                return (number - 1, number)
            return (number,)

        first, *others = _best(own + 0.2 * context, MAX_CANDIDATES)
        yield from ((first,), with_neighbour(first))
        yield from ((number,) for number in others[:1])
        # For a claim of one fact, a far sentence could only lend it someone else's name or value.
        rest = np.maximum(matches - matches[:, [first]], 0).sum(axis=0)
        if joins_facts and rest.any():
            yield tuple(sorted((first, _best(rest + 0.1 * own * (rest > 0), 1)[0])))
        yield from map(with_neighbour, _best(own + context, 2))
        yield from _three_in_a_row(matches, own)
        yield from ((number,) for number in others[1:2])
        if first and self._points_back(first):
            yield (first - 1, first)
        yield from ((number,) for number in others)

    def _points_back(self, number: int) -> bool:
        return _POINTS_BACK.search(self._plain, *self._units[number]) is not None

    def _are_apart(self, group: Group) -> bool:
        """False for overlapping windows of one long sentence."""
        return all(self._units[a].end <= self._units[b].start for a, b in pairwise(group))


def _three_in_a_row(matches: Scores, own: Scores) -> Iterator[Group]:
    """The best three, if they have more of the claim than any two."""
    if len(own) < 3:
        return
    twos = np.maximum(matches[:, :-1], matches[:, 1:])
    threes = np.maximum(twos[:, :-1], matches[:, 2:]).sum(axis=0)
    if threes.max() > twos.sum(axis=0).max():
        start = int(threes.argmax())
        yield (start, start + 1, start + 2)


def _best(scores: Scores, count: int) -> list[int]:
    """In a long text, only units that match at all, but never none."""
    best = np.argsort(-scores, kind="stable")[:count].tolist()
    if len(scores) <= MAX_CANDIDATES:
        return best
    return [number for number in best if scores[number] > 0] or best[:1]


def _terms(text: str) -> list[_Term]:
    """The words that carry meaning. Numbers and dates go by value."""
    features = word_features(text)
    return [
        _Term(_stem(value), value if value.isalpha() and (word.islower() or not at) else None)
        for at, (word, value) in enumerate(zip(features.words, features.values, strict=True))
        if value.lstrip("'") not in FUNCTION_WORDS and any(map(str.isalnum, value))
    ]


def _stem_pairs(terms: Sequence[_Term]) -> list[str]:
    return [f"{first.stem} {second.stem}" for first, second in pairwise(terms)]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer holds the word that it works on, so threads cannot share one.
    return snowballstemmer.stemmer("english").stemWord(word)
