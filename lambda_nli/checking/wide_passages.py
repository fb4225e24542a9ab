"""Judges a statement by one wide passage and its closest sentence, for models trained on such."""

import math
from typing import NamedTuple

from lambda_nli.checking.evidence import Inquiry, Reading, Request
from lambda_nli.checking.findings import Finding, is_relevant
from lambda_nli.checking.verdicts import CONTRADICTED, DEFAULT_THRESHOLD, NOT_FOUND, SUPPORTED
from lambda_nli.documents.corrections import is_correction
from lambda_nli.documents.queries import ClaimQuery

_CONTRADICTION = 0.5
_LEAST_PROBABILITY = 1e-4
# A sentence with less than this of what the wide passage has of a claim cannot settle it.
_CLOSE_SHARE = 0.7


class Signals(NamedTuple):
    wide: float
    """The log odds that the wide passage entails the statement."""
    closest: float
    """Likewise for the closest sentence, where it is read; else `wide` again."""
    uncovered: float
    """The share of the statement's words, by weight, that the wide passage lacks."""
    log_length: float
    """Of the answer. Without it, a long faithful one would be flagged for its one weak spot."""
    bias: float = 1


# From benchmarks/fit_support.py, on `accurate` and on the third stage of `fast`.
TRANSFORMER_WEIGHTS = Signals(wide=0.46, closest=0.14, uncovered=-0.54, log_length=0.56, bias=0.15)
WORD_MODEL_WEIGHTS = Signals(wide=0.47, closest=0.08, uncovered=-1.19, log_length=0.16, bias=0.56)


class Views(NamedTuple):
    wide: Reading
    closest: Reading

    def signals(self, answer_length: int) -> Signals:
        wide, closest = (log_odds(reading.entailment) for reading in self)
        uncovered = 1 - min(self.wide.passage.coverage, 1)
        return Signals(wide, closest, uncovered, math.log(answer_length))

    @property
    def ceiling(self) -> float:
        """No other signal excuses a sure contradiction: from 0.84, the score is under a half."""
        return 1 - self.wide.contradiction**4


def read_views(query: ClaimQuery) -> Inquiry[Views | None]:
    """None if the source has nothing to read."""
    if (passage := query.search.wide()) is None:
        return None
    sentence = query.search.closest(passage)
    is_close = sentence.coverage >= _CLOSE_SHARE * passage.coverage
    # Read beside what it takes back, a correction looks like a conflict.
    if is_close and is_correction(query.search, sentence):
        passage = sentence
    wide = _most_entailing((yield [Request(passage, query.hypothesis(passage))]))
    if sentence.numbers == passage.numbers or not is_close:
        return Views(wide, wide)
    return Views(wide, _most_entailing((yield [Request(sentence, query.hypothesis(sentence))])))


def _support_score(signals: Signals, weights: Signals) -> float:
    total = sum(weight * signal for weight, signal in zip(weights, signals, strict=True))
    return 1 / (1 + math.exp(-total))


def judge_by_wide_passage(query: ClaimQuery, weights: Signals) -> Inquiry[Finding]:
    if (views := (yield from read_views(query))) is None:
        return Finding(NOT_FOUND, 0.0, None, ())
    wide, closest = views
    signals = views.signals(query.statement.answer_length)
    score = min(_support_score(signals, weights), views.ceiling)
    # The closest sentence is the better evidence, wherever it says the same alone.
    if score >= DEFAULT_THRESHOLD:
        best = closest if closest.entailment > max(0.5, wide.entailment - 0.1) else wide
        return Finding(SUPPORTED, score, best, (best,))
    if wide.contradiction > _CONTRADICTION and is_relevant(wide):
        best = closest if closest.contradiction > _CONTRADICTION else wide
        return Finding(CONTRADICTED, score, best, (best,))

    return Finding(NOT_FOUND, score, wide, (wide,) if is_relevant(wide) else ())


def _most_entailing(readings: list[Reading]) -> Reading:
    """There are several where the passage was too long for the model."""
    return max(readings, key=lambda reading: reading.entailment)


def log_odds(probability: float) -> float:
    return math.log(max(probability, _LEAST_PROBABILITY) / max(1 - probability, _LEAST_PROBABILITY))
