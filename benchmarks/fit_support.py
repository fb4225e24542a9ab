"""Fits the weights of a claim's score on the dev samples, and says what each signal is worth.

    python benchmarks/fit_support.py

It prints the weights for lambda_nli/checking/wide_passages.py. An answer is as good as its weakest
statement, so they are fitted on people's labels of whole answers. Each set is scored with weights
that were fitted on the other sets. The model's answers are kept, so a second run is quick.
"""

import argparse
import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import records
from answers import SavedAnswers
from grounded_samples import SETS, sample
from scipy.optimize import minimize

from lambda_nli.checking.evidence import conduct
from lambda_nli.checking.wide_passages import Signals, read_views
from lambda_nli.data.pairs import Pair
from lambda_nli.documents.claims import read_claims
from lambda_nli.documents.index import Index
from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.source import read_source

COLUMNS = ("bias", *Signals._fields, "log_statements")
CHOICES = (COLUMNS[:2], COLUMNS[:3], COLUMNS[:4], COLUMNS)


class Answer(NamedTuple):
    signals: np.ndarray  # (statements, COLUMNS)
    is_supported: bool


class _Remembering:
    """As much of a model as `conduct` uses."""

    def __init__(self, name: str, threads: int) -> None:
        self._saved = SavedAnswers(name, threads)
        self.labels, self.fits = self._saved.model.labels, self._saved.model.fits

    def probabilities(self, pairs: Iterable[tuple[str, str]]) -> np.ndarray:
        answers = self._saved.of([Pair(*pair) for pair in pairs])
        return np.array([[answer[label] for label in self.labels] for answer in answers])


def read_set(name: str, model: Any) -> list[Answer]:
    """Without the answers that claim nothing."""
    answers = []
    for row in sample(name, "dev"):
        index = Index(read_source(row["document"]), packaged_vectors())
        claims = read_claims(row["claim"], row.get("question") or None)
        queries = [ClaimQuery(index, each) for claim in claims for each in claim.statements]
        if views := list(filter(None, conduct(list(map(read_views, queries)), model))):
            rows = [[1, *each.signals, math.log(len(views))] for each in views]
            answers.append(Answer(np.array(rows), row["supported"]))
    return answers


def log_odds(answers: Sequence[Answer], weights: np.ndarray) -> np.ndarray:
    starts = np.cumsum([0, *(len(answer.signals) for answer in answers[:-1])])
    signals = np.concatenate([answer.signals[:, : len(weights)] for answer in answers])
    return np.minimum.reduceat(signals @ weights, starts)


def fit(answers: Sequence[Answer], columns: int) -> np.ndarray:
    signs = np.array([1 if answer.is_supported else -1 for answer in answers])

    def loss(weights: np.ndarray) -> float:
        return float(np.logaddexp(0, -signs * log_odds(answers, weights)).mean())

    return minimize(loss, np.eye(columns)[1]).x


def measure(answers: Sequence[Answer], weights: np.ndarray) -> dict[str, float]:
    scores, gold = log_odds(answers, weights), np.array([each.is_supported for each in answers])
    false_alarms, misses = fmean(scores[gold] < 0), fmean(scores[~gold] >= 0)
    return {
        "balanced_accuracy": 1 - (false_alarms + misses) / 2,
        "false_alarms": false_alarms,
        "roc_auc": float((scores[gold][:, None] > scores[~gold]).mean()),
    }


def held_out(sets: dict[str, list[Answer]], columns: int) -> dict[str, Any]:
    scores = {}
    for name, answers in sets.items():
        others = [each for other in sets if other != name for each in sets[other]]
        scores[name] = measure(answers, fit(others, columns))
    mean = {key: round(fmean(each[key] for each in scores.values()), 4) for key in scores[name]}
    return mean | {"most_false_alarms": round(max(s["false_alarms"] for s in scores.values()), 4)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="accurate")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS, help="to read ahead")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    model = _Remembering(args.model, args.threads)
    sets = {name: read_set(name, model) for name in args.sets}
    if len(sets) == len(SETS):
        everything = [answer for answers in sets.values() for answer in answers]
        choices = [
            {
                "weights": dict(zip(names, fit(everything, len(names)).round(2), strict=True)),
                "held_out": held_out(sets, len(names)),
            }
            for names in CHOICES
        ]
        records.save("fit_support", {"choices": choices})


if __name__ == "__main__":
    main()
