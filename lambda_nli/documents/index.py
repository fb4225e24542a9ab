"""Which units of a source have which words, in themselves or in their context."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lambda_nli.documents.related_words import RelatedWords, Vectors
from lambda_nli.documents.source import SourceText
from lambda_nli.documents.terms import Term, stem, stems_of, terms_of
from lambda_nli.documents.units import Unit, UnitKind, Wording

# A longer sentence is searched and read in overlapping windows.
MAX_UNIT_CHARS = 700
MAX_CONTEXT_CHARS = 200

# A word counts once in a unit and by its rarity, as in BM25, and a long unit for less.
_LENGTH_PENALTY = 0.1
# The worth of a synonym, beside the word itself.
_RELATED_WEIGHT = 0.7
# A heading or a stub such as "Rent." gives context, and is seldom evidence by itself.
_STUB_WEIGHT = 0.6
_SPACE = re.compile(r"\s+")

Scores = NDArray[np.float64]
Selection = NDArray[np.bool_]


class Index:
    """Numbers the units of all of a source's texts in one row."""

    def __init__(self, texts: Sequence[SourceText], vectors: Vectors | None = None) -> None:
        self.texts = texts
        placed = [
            (number, window)
            for number, text in enumerate(texts)
            for unit in text.units
            # A question asserts nothing, and is read only as the context of its answer.
            if unit.kind is not UnitKind.QUESTION
            for window in windows(unit, MAX_UNIT_CHARS)
        ]
        if not placed:
            placed = [(0, Unit(0, 0, Wording([])))]
        self.text_of = np.array([number for number, _ in placed])
        self.units = [unit for _, unit in placed]
        self.follows = np.array([False, *(_runs_on(*pair) for pair in pairwise(placed))])
        """Whether a unit goes on from the one before it."""
        self.names: set[str] = set()
        """The stems of names and values, and of the words of headings."""
        self._words: set[str] = set()
        self._own: dict[str, list[int]] = defaultdict(list)
        self._inherited: dict[str, list[int]] = defaultdict(list)
        self._context_stems: dict[Unit, frozenset[str]] = {}
        lengths = [self._add(number, unit) for number, unit in enumerate(self.units)]
        stubs = [
            unit.kind is UnitKind.HEADING or length < 2 and unit.end - unit.start < 15
            for unit, length in zip(self.units, lengths, strict=True)
        ]
        relative = np.array(lengths) / max(np.mean(lengths), 1)
        self.worth = np.where(stubs, _STUB_WEIGHT, 1) / (1 + _LENGTH_PENALTY * (relative - 1))
        self._related = RelatedWords(self._words, vectors) if vectors else None

    def context_stems(self, context: Unit) -> frozenset[str]:
        if context not in self._context_stems:
            self._context_stems[context] = stems_of(context.wording.text[:MAX_CONTEXT_CHARS])
        return self._context_stems[context]

    def rarity(self, key: str) -> float:
        count = max(len(self._own.get(key, ())), 1)
        return float(np.log(1 + (len(self.units) - count + 0.5) / (count + 0.5)))

    def with_key(self, key: str) -> list[int]:
        """The units that have a stem, or two stems in a row."""
        return self._own.get(key, [])

    def match(self, term: Term) -> tuple[Scores, Scores]:
        """What the term adds to each unit's score by the unit's own words, and by its context's."""
        own, inherited = np.zeros((2, len(self.units)))
        rarity = self.rarity(term.stem)
        for word, closeness in self._related.of(term.word) if self._related and term.word else ():
            units = self.with_key(related := stem(word))
            worth = _RELATED_WEIGHT * closeness * min(rarity, self.rarity(related))
            own[units] = np.maximum(own[units], worth)
        own[self.with_key(term.stem)] = rarity
        inherited[self._inherited.get(term.stem, [])] = rarity
        return own, inherited

    def _add(self, number: int, unit: Unit) -> int:
        terms = terms_of(unit.wording.text) if unit.wording.text else []
        for key in {*(term.stem for term in terms), *stem_pairs(terms)}:
            self._own[key].append(number)
        inherited = frozenset().union(*map(self.context_stems, unit.context))
        for key in inherited:
            self._inherited[key].append(number)
        self._words.update(term.word for term in terms if term.word)
        self.names.update(inherited, (term.stem for term in terms if not term.word))
        return len(terms)


def stem_pairs(terms: Sequence[Term]) -> list[str]:
    return [f"{first.stem} {second.stem}" for first, second in pairwise(terms)]


def windows(unit: Unit, size: int) -> Iterator[Unit]:
    """Covers the unit with units of at most `size` characters, which overlap by about half."""
    text = unit.wording.text
    start = 0
    while len(text) - start > size:
        yield _part(unit, start, _gap_before(text, start + size, size)[0])
        start = _gap_before(text, start + size // 2, size)[1]
    yield _part(unit, start, len(text)) if start else unit


def _part(unit: Unit, start: int, end: int) -> Unit:
    wording = unit.wording.cut(start, end)
    start, end = wording.origin() or (unit.start, unit.end)
    return replace(unit, start=start, end=end, wording=wording)


def _gap_before(text: str, position: int, size: int) -> tuple[int, int]:
    """Where to cut between two words, or else at `position` itself."""
    gaps = list(_SPACE.finditer(text, position - size // 8, position))
    return gaps[-1].span() if gaps else (position, position)


def _runs_on(earlier: tuple[int, Unit], later: tuple[int, Unit]) -> bool:
    (first_text, first), (second_text, second) = earlier, later
    if first_text != second_text or first.section != second.section:
        return False
    # Windows of one long sentence overlap.
    return UnitKind.HEADING not in (first.kind, second.kind) and first.end <= second.start
