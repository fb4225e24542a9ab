"""Picks the few passages of a source that a model should read for a claim."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from lambda_nli.documents.index import MAX_CONTEXT_CHARS, Index, Scores, Selection, stem_pairs
from lambda_nli.documents.passages import Passage, parts_of
from lambda_nli.documents.references import opening_pronoun
from lambda_nli.documents.terms import terms_of
from lambda_nli.documents.units import Unit, UnitKind
from lambda_nli.text.features import word_features

MAX_CANDIDATES = 6
WIDE_PASSAGE_CHARS = 680

# Word order only breaks ties, such as between "Ada paid Tom" and "Tom paid Ada".
_ORDER_WEIGHT = 0.05
_NEIGHBOUR_WEIGHT = 0.5
# What a claim's pronoun stands for is a guess, and must not outweigh its own words.
_REFERENT_WEIGHT = 0.4
# A passage gathered from far apart takes a unit only for this share of the claim.
_LEAST_GAIN = 0.08
_MOST_GATHERED = 4
_MOST_GATHERED_FIELDS = 7
# In a wide passage: the worth of words that it already has, and of standing beside its units.
_REPEAT_WEIGHT = 0.25
_BESIDE_WEIGHT = 0.06
_WIDE_POOL, _WIDE_REACH = 30, 5
_POINTS_BACK = re.compile(r"\b(he|she|it|they|his|her|its|their|him|them|this|these|both)\b", re.I)
_JOINS_FACTS = re.compile(r"\b(and|but|while|whereas|who|which|after|before|because|than)\b|[,;] ")

Group = tuple[int, ...]


class Search:
    """How each unit matches one claim. `within` keeps to some of the units."""

    def __init__(
        self, index: Index, claim: str, referent: str = "", within: Selection | None = None
    ) -> None:
        self.index, self.claim = index, claim
        in_order = terms_of(claim)
        weights = dict.fromkeys(terms_of(referent), _REFERENT_WEIGHT) if referent else {}
        weights |= dict.fromkeys(in_order, 1.0)
        self.terms = list({term.stem: term for term in weights}.values())
        self.stems = frozenset(term.stem for term in self.terms)
        scale = np.array([weights[term] for term in self.terms]).reshape(-1, 1, 1)
        found = np.array([index.match(term) for term in self.terms]).reshape(
            -1, 2, len(index.units)
        )
        self.own_matches = (found * scale)[:, 0]
        self.matches = (found * scale).max(axis=1)
        """(terms, units), with the units' context."""
        self._total = sum(weights[term] * index.rarity(term.stem) for term in self.terms) or 1
        self._allowed = np.ones(len(index.units), bool) if within is None else within.copy()
        scores = self.matches.sum(axis=0)
        for pair in stem_pairs(in_order):
            scores[index.with_key(pair)] += _ORDER_WEIGHT * index.rarity(pair)
        self.scores = scores * index.worth * self._allowed
        self._shut_out_other_sections()

    def candidates(self) -> list[Passage]:
        """The unit that matches best, then other units and groups of them."""
        if self._is_empty:
            return []
        groups = dict.fromkeys(filter(self._can_be_read, self._groups()))
        return [self.passage(group) for group in list(groups)[:MAX_CANDIDATES]]

    def wide(self) -> Passage | None:
        """All that bears most on the claim, in the source's order, for a model to read at once."""
        if self._is_empty:
            return None
        index, follows = self.index, self.index.follows
        leading = self.best(self.scores, _WIDE_POOL)
        near = {n + step for n in leading for step in range(-_WIDE_REACH, _WIDE_REACH + 1)}
        pool = np.array([n for n in sorted(near) if 0 <= n < len(follows) and self._allowed[n]])
        matches, worth = self.matches[:, pool], index.worth[pool]
        is_open, beside = np.ones(len(pool), bool), np.zeros(len(pool))
        had = np.zeros((len(self.terms), 1))
        group: Group = ()
        background, room = set(), WIDE_PASSAGE_CHARS
        while is_open.any():
            gains = np.maximum(matches - had, 0).sum(axis=0) * worth
            merit = gains + _REPEAT_WEIGHT * self.scores[pool] + beside
            at = int(np.where(is_open, merit, -1).argmax())
            number, is_open[at] = int(pool[at]), False
            length = self._added_length(number, group)
            if group and (length > room or not self._fits_in(number, group, leading[0])):
                continue
            if group and gains[at] <= _LEAST_GAIN * self._total:
                background.add(index.units[number])
            group, room = tuple(sorted((*group, number))), room - length
            had = np.maximum(had, matches[:, [at]])
            share = _BESIDE_WEIGHT * self._total / len(group)
            beside += share * ((pool == number + 1) & follows[pool])
            if follows[number]:
                beside += share * (1 + 2 * self._points_back(number)) * (pool == number - 1)
        return replace(self.passage(group), background=frozenset(background))

    def closest(self, passage: Passage) -> Passage:
        """The unit of a wide passage that has most of the claim, with the one that it leans on."""
        main = passage.main
        leans = self.index.follows[main] and self._leans_back(main) and main - 1 in passage.numbers
        return self.passage((main - 1, main) if leans else (main,))

    def quoting(self) -> Passage | None:
        """A unit that has the claim's very words, in a row."""
        wanted = _by_value(self.claim.rstrip(".!"))
        best = self.best(self.scores, MAX_CANDIDATES) if self.terms else []
        found = (n for n in best if wanted in _by_value(self.index.units[n].wording.text))
        return next((self.passage((number,)) for number in found), None)

    def passage(self, group: Group) -> Passage:
        main = max(group, key=lambda number: self.own_matches[:, number].sum())
        return Passage(tuple(parts_of(self.index, group)), group, main, self.coverage(group))

    def coverage(self, group: Group) -> float:
        return float(self.matches[:, group].max(axis=1, initial=0).sum() / self._total)

    def best(self, scores: Scores, count: int) -> list[int]:
        """In a long text, only units that match at all, but never none."""
        order = np.argsort(-np.where(self._allowed, scores, -1), kind="stable")
        best = [number for number in order[:count].tolist() if self._allowed[number]]
        if len(scores) <= MAX_CANDIDATES:
            return best
        return [number for number in best if scores[number] > 0] or best[:1]

    @property
    def _is_empty(self) -> bool:
        return not self._allowed.any() or not self.index.units[0].wording.text

    def _shut_out_other_sections(self) -> None:
        """A claim that names a heading or a record is not settled under another beside it."""
        leading = self.best(self.scores, 4 * MAX_CANDIDATES)
        for number in leading:
            if any(self._is_named_in_place_of(other, number) for other in leading):
                self._allowed[number] = False
        if not self._allowed.any():
            self._allowed[leading] = True
        self.scores *= self._allowed

    def _is_named_in_place_of(self, other: int, number: int) -> bool:
        index = self.index
        contexts = zip(index.units[other].context, index.units[number].context, strict=False)
        theirs, ours = next(((a, b) for a, b in contexts if a is not b), (None, None))
        if (
            theirs is None
            or ours is None
            or not self._names(theirs, ours)
            or self._names(ours, theirs)
        ):
            return False
        telling = index.context_stems(theirs) - index.context_stems(ours)
        is_telling = np.array([term.stem in telling for term in self.terms])
        if self.own_matches[is_telling, number].any():
            return False
        # The section that is named must have something to say on the matter.
        return bool(self.own_matches[~is_telling, other].any())

    def _names(self, context: Unit, beside: Unit) -> bool:
        telling = self.index.context_stems(context) - self.index.context_stems(beside)
        return bool(telling) and len(telling & self.stems) * 2 >= len(telling)

    def _groups(self) -> Iterator[Group]:
        """Numbers of units, most promising first, with repeats."""
        own, follows = self.scores, self.index.follows
        # What a sentence lacks may stand beside it, as a name does before "she".
        steps = np.diff(self.matches, axis=1) * follows[1:]
        from_before = np.concatenate([[0], np.maximum(-steps, 0).sum(axis=0)])
        from_after = np.concatenate([np.maximum(steps, 0).sum(axis=0), [0]])
        context = _NEIGHBOUR_WEIGHT * np.minimum(np.maximum(from_before, from_after), own)

        def with_neighbour(number: int) -> Group:
            if from_after[number] > from_before[number]:
                return (number, number + 1)
            if follows[number] and (from_before[number] or self._points_back(number)):
                return (number - 1, number)
            return (number,)

        first, *others = self.best(own + 0.2 * context, MAX_CANDIDATES)
        yield from ((first,), with_neighbour(first))
        yield from ((number,) for number in others[:1])
        yield self._gathered(first, 2)
        yield self._gathered(first, _MOST_GATHERED)
        yield from map(with_neighbour, self.best(own + context, 2))
        yield from self._three_in_a_row()
        yield from ((number,) for number in others[1:2])
        if follows[first] and self._points_back(first):
            yield (first - 1, first)
        yield from ((number,) for number in others)

    def _gathered(self, first: int, most: int) -> Group:
        """The best unit, and those that have the rest of the claim, however far away."""
        units, group = self.index.units, [first]
        if units[first].kind is UnitKind.FIELD:
            most = _MOST_GATHERED_FIELDS
        # For a claim of one fact, a far sentence could only lend it someone else's name or value.
        elif not _JOINS_FACTS.search(self.claim):
            return (first,)
        while len(group) < most:
            had = self.matches[:, group].max(axis=1, keepdims=True)
            gains = np.maximum(self.matches - had, 0).sum(axis=0)
            worthwhile = gains > _LEAST_GAIN * self._total
            ranked = self.best((gains + 0.1 * self.scores) * worthwhile, MAX_CANDIDATES)
            fitting = (
                n for n in ranked if worthwhile[n] and all(self._may_join(n, m) for m in group)
            )
            if (found := next(fitting, None)) is None:
                break
            group.append(found)
        # A pronoun would seem to stand for whoever came before it in the passage.
        leaning = [n for n in sorted(group)[1:] if self.index.follows[n] and self._leans_back(n)]
        return tuple(sorted({*group, *(number - 1 for number in leaning)}))

    def _may_join(self, one: int, other: int) -> bool:
        """Not from under two headings or from two records, unless the claim names both."""
        contexts = zip(self.index.units[one].context, self.index.units[other].context, strict=False)
        first, second = next(((a, b) for a, b in contexts if a is not b), (None, None))
        if first is None or second is None or first.kind is UnitKind.QUESTION:
            return True
        is_alike = self.index.context_stems(first) == self.index.context_stems(second)
        return is_alike or self._names(first, second) == self._names(second, first)

    def _fits_in(self, number: int, group: Group, first: int) -> bool:
        units, new = self.index.units, self.index.units[number]
        alike = (units[other] for other in group if units[other].context == new.context)
        is_repeat = any(unit.wording.text == new.wording.text for unit in alike)
        if is_repeat and new.kind is UnitKind.SENTENCE:  # retrieved chunks often overlap
            return False
        return self._may_join(number, first) and self._can_be_read(sorted((*group, number)))

    def _added_length(self, number: int, group: Group) -> int:
        units = self.index.units
        told = {context for other in group for context in units[other].context}
        new = [context for context in units[number].context if context not in told]
        around = sum(min(len(context.wording.text), MAX_CONTEXT_CHARS) for context in new)
        return len(units[number].wording.text) + around + 1

    def _three_in_a_row(self) -> Iterator[Group]:
        """The best three, if they have more of the claim than any two."""
        matches, follows = self.matches * self._allowed, self.index.follows
        if len(follows) < 3:
            return
        twos = np.maximum(matches[:, :-1], matches[:, 1:])
        in_a_row = follows[1:-1] & follows[2:]
        threes = np.maximum(twos[:, :-1], matches[:, 2:]).sum(axis=0) * in_a_row
        if threes.max() > (twos.sum(axis=0) * follows[1:]).max():
            start = int(threes.argmax())
            yield (start, start + 1, start + 2)

    def _points_back(self, number: int) -> bool:
        return _POINTS_BACK.search(self.index.units[number].wording.text) is not None

    def _leans_back(self, number: int) -> bool:
        return opening_pronoun(self.index.units[number].wording.text) is not None

    def _can_be_read(self, group: Sequence[int]) -> bool:
        """False for overlapping windows of one long sentence."""
        units, text_of = self.index.units, self.index.text_of
        return bool(self._allowed[list(group)].all()) and all(
            text_of[a] != text_of[b] or units[a].end <= units[b].start for a, b in pairwise(group)
        )


def _by_value(text: str) -> str:
    return f" {' '.join(value for value, _ in groupby(word_features(text).values))} "
