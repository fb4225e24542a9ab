"""Turns answers into a report. A pair is failed by being put on the wrong side of entailed."""

import hashlib
import json
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from more_itertools import map_reduce, unique_everseen
from numpy.typing import NDArray

from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.data.shortcuts import score_shortcuts
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer
from lambda_nli.evaluation.auditing.report import (
    AuditReport,
    Failure,
    KindResult,
    KindSummary,
    ModelResult,
    PartResult,
    SuiteSummary,
)
from lambda_nli.evaluation.auditing.suite import FREE, Suite, group_of, half_of
from lambda_nli.evaluation.intervals import Estimate, estimate, mean_of_independent

logger = logging.getLogger(__name__)

EXAMPLES_PER_KIND = 5


def is_failure(pair: Pair, answer: Answer) -> bool:
    return (pair.label == ENTAILMENT) != (answer.label == ENTAILMENT)


def summarise(suite: Suite) -> SuiteSummary:
    sizes = Counter(pair.kind for pair in suite.pairs)
    kinds = {
        kind: KindSummary(
            suite.describe(kind),
            suite.keeps_meaning(kind),
            sizes[kind],
            half_of(kind),
            group_of(kind),
        )
        for kind in suite.kinds
    }
    if len({pair.label == ENTAILMENT for pair in suite.pairs}) < 2:
        raise LambdaNliError(
            "a score needs both edits that keep the meaning and edits that change it; "
            "give more sentences with names, dates and numbers"
        )
    rows = [(pair.premise, pair.hypothesis, pair.label, pair.kind) for pair in suite.pairs]
    digest = hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]
    edits_only = FREE not in suite.halves
    return SuiteSummary(suite.name, suite.version, digest, len(rows), kinds, edits_only)


def build_report(suite: Suite, answers: Mapping[str, Sequence[Answer]]) -> AuditReport:
    summary = summarise(suite)
    models = tuple(_Outcomes(suite, given).result(name) for name, given in answers.items())
    by_half = {half: _shortcuts(suite.half(half)) for half in suite.halves}
    return AuditReport(summary, models, mean_shortcuts(list(by_half.values())), by_half)


def mean_shortcuts(halves: Sequence[Mapping[str, float]]) -> dict[str, float]:
    tricks = halves[0] if all(halves) else {}
    return {trick: round(fmean(half[trick] for half in halves), 4) for trick in tricks}


def _shortcuts(suite: Suite) -> dict[str, float]:
    try:
        return score_shortcuts(suite.pairs).balanced_accuracy
    except LambdaNliError:
        logger.warning("The suite has too few sentences for the shortcut baselines")
        return {}


class _Outcomes:
    def __init__(self, suite: Suite, answers: Sequence[Answer]) -> None:
        self._suite = suite
        self._answers = answers
        self._failed = np.array(list(map(is_failure, suite.pairs, answers)))
        self._kinds = np.array([pair.kind for pair in suite.pairs])
        self._follows = np.array([pair.label == ENTAILMENT for pair in suite.pairs])
        self._sentences = np.array(list(map(_sentence, suite.pairs)))
        # In a half, each side weighs the same, and in a side each kind does.
        cells = [(half_of(pair.kind), pair.label == ENTAILMENT, pair.kind) for pair in suite.pairs]
        sizes = Counter(cells)
        kinds_on_side = Counter(cell[:2] for cell in sizes)
        self._weights = np.array([1 / sizes[cell] / kinds_on_side[cell[:2]] for cell in cells])

    def result(self, name: str) -> ModelResult:
        kinds = self._suite.kinds
        halves = self._parts(map_reduce(kinds, half_of))
        return ModelResult(
            name,
            score=mean_of_independent([half.score for half in halves.values()]),
            misses=mean_of_independent([half.misses for half in halves.values()]),
            false_alarms=mean_of_independent([half.false_alarms for half in halves.values()]),
            kinds={kind: self._kind_result(kind) for kind in kinds},
            halves=halves,
            groups=self._parts(map_reduce(kinds, group_of)),
        )

    def _parts(self, kinds_by_part: Mapping[Any, list[str]]) -> dict[str, PartResult]:
        return {
            part: self._part_result(np.isin(self._kinds, kinds))
            for part, kinds in kinds_by_part.items()
            if part
        }

    def _part_result(self, among: NDArray[np.bool_]) -> PartResult:
        return PartResult(
            score=estimate(~self._failed[among], self._weights[among], self._sentences[among]),
            misses=self._failure_rate(among & ~self._follows),
            false_alarms=self._failure_rate(among & self._follows),
        )

    def _failure_rate(self, among: NDArray[np.bool_]) -> Estimate:
        return estimate(self._failed[among], self._weights[among], self._sentences[among])

    def _kind_result(self, kind: str) -> KindResult:
        among = self._kinds == kind
        rows = np.flatnonzero(among & self._failed).tolist()
        failures = {row: _failure(self._suite.pairs[row], self._answers[row]) for row in rows}
        rows.sort(key=lambda row: -(failures[row].confidence or 0))
        # One sentence, filled with five different names, would show only one mistake.
        shown = list(unique_everseen(rows, key=self._sentences.__getitem__))[:EXAMPLES_PER_KIND]
        examples = tuple(failures[row] for row in shown)
        rate = self._failure_rate(among)
        if half_of(kind) != FREE:
            return KindResult(len(rows), rate, examples)
        sides = self._part_result(among)
        return KindResult(len(rows), rate, examples, sides.misses, sides.false_alarms)


def _sentence(pair: Pair) -> str:
    return str(pair.fields.get("template_id") or pair.premise)


def _failure(pair: Pair, answer: Answer) -> Failure:
    confidence = None
    if answer.probabilities:
        entailed = answer.probabilities[ENTAILMENT]
        confidence = round(entailed if answer.label == ENTAILMENT else 1 - entailed, 4)
    gold = str(pair.label)
    return Failure(pair.premise, pair.hypothesis, pair.kind, gold, answer.label, confidence)
