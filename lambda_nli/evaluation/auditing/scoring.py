"""Turns answers into a report. A pair is failed by being put on the wrong side of entailed."""

import hashlib
import json
import logging
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from more_itertools import unique_everseen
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
    SuiteSummary,
)
from lambda_nli.evaluation.auditing.suite import Suite
from lambda_nli.evaluation.intervals import Estimate, estimate

logger = logging.getLogger(__name__)

EXAMPLES_PER_KIND = 5


def is_failure(pair: Pair, answer: Answer) -> bool:
    return (pair.label == ENTAILMENT) != (answer.label == ENTAILMENT)


def summarise(suite: Suite) -> SuiteSummary:
    sizes = Counter(pair.kind for pair in suite.pairs)
    kinds = {
        kind: KindSummary(suite.describe(kind), suite.keeps_meaning(kind), sizes[kind])
        for kind in suite.kinds
    }
    if len({kind.keeps_meaning for kind in kinds.values()}) < 2:
        raise LambdaNliError(
            "a score needs both edits that keep the meaning and edits that change it; "
            "give more sentences with names, dates and numbers"
        )
    rows = [(pair.premise, pair.hypothesis, pair.label, pair.kind) for pair in suite.pairs]
    digest = hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]
    return SuiteSummary(suite.name, suite.version, digest, len(rows), kinds)


def build_report(suite: Suite, answers: Mapping[str, Sequence[Answer]]) -> AuditReport:
    summary = summarise(suite)
    models = tuple(_Outcomes(suite, given).result(name) for name, given in answers.items())
    return AuditReport(summary, models, _shortcuts(suite))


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
        self._keeps = np.array([suite.keeps_meaning(pair.kind) for pair in suite.pairs])
        self._sentences = np.array(list(map(_sentence, suite.pairs)))
        # Each side counts for half, and within a side every kind counts alike.
        sizes = Counter(pair.kind for pair in suite.pairs)
        kinds_on_side = Counter(map(suite.keeps_meaning, sizes))
        shares = {
            kind: 1 / sizes[kind] / kinds_on_side[suite.keeps_meaning(kind)] for kind in sizes
        }
        self._weights = np.array([shares[pair.kind] for pair in suite.pairs])

    def result(self, name: str) -> ModelResult:
        return ModelResult(
            name,
            score=estimate(~self._failed, self._weights, self._sentences),
            misses=self._failure_rate(~self._keeps),
            false_alarms=self._failure_rate(self._keeps),
            kinds={kind: self._kind_result(self._kinds == kind) for kind in self._suite.kinds},
        )

    def _failure_rate(self, among: NDArray[np.bool_]) -> Estimate:
        return estimate(self._failed[among], self._weights[among], self._sentences[among])

    def _kind_result(self, among: NDArray[np.bool_]) -> KindResult:
        rows = np.flatnonzero(among & self._failed).tolist()
        failures = {row: _failure(self._suite.pairs[row], self._answers[row]) for row in rows}
        rows.sort(key=lambda row: -(failures[row].confidence or 0))
        # One sentence, filled with five different names, would show only one mistake.
        shown = list(unique_everseen(rows, key=self._sentences.__getitem__))[:EXAMPLES_PER_KIND]
        examples = tuple(failures[row] for row in shown)
        return KindResult(len(rows), self._failure_rate(among), examples)


def _sentence(pair: Pair) -> str:
    return str(pair.fields.get("template_id") or pair.premise)


def _failure(pair: Pair, answer: Answer) -> Failure:
    confidence = None
    if answer.probabilities:
        entailed = answer.probabilities[ENTAILMENT]
        confidence = round(entailed if answer.label == ENTAILMENT else 1 - entailed, 4)
    gold = str(pair.label)
    return Failure(pair.premise, pair.hypothesis, pair.kind, gold, answer.label, confidence)
