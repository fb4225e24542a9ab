"""Fits the weights of a claim's score on the dev samples, and says what each signal is worth.

    python benchmarks/fit_support.py

It prints the weights for lambda_nli/checking/wide_passages.py. An answer is as good as its weakest
statement, so they are fitted on people's labels of whole answers. Each set is scored with weights
that were fitted on the other sets. The model's answers are kept, so a second run is quick.
"""

import argparse
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import records
from answers import SavedAnswers
from contenders import title
from grounded_samples import SETS, sample
from scipy.optimize import minimize

from lambda_nli.checking.evidence import conduct
from lambda_nli.checking.wide_passages import Signals, log_odds, read_views
from lambda_nli.data.pairs import Pair
from lambda_nli.documents.claims import read_claims
from lambda_nli.documents.index import Index
from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.source import read_source

# Each choice adds one to those before it.
COLUMNS = ("bias", *Signals._fields[:-1])
# Most answers in a log are faithful, where half of these are.
COST_OF_FALSE_ALARM = 1.25


class Answer(NamedTuple):
    signals: np.ndarray  # (statements, COLUMNS)
    ceilings: np.ndarray  # (statements,), as log odds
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
            signals = np.roll([each.signals(len(queries)) for each in views], 1, axis=1)
            ceilings = np.array([log_odds(each.ceiling) for each in views])
            answers.append(Answer(signals, ceilings, row["supported"]))
    return answers


def scores_of(answers: Sequence[Answer], weights: np.ndarray) -> np.ndarray:
    starts = np.cumsum([0, *(len(answer.signals) for answer in answers[:-1])])
    signals = np.concatenate([answer.signals[:, : len(weights)] for answer in answers])
    ceilings = np.concatenate([answer.ceilings for answer in answers])
    return np.minimum.reduceat(np.minimum(signals @ weights, ceilings), starts)


def fit(answers: Sequence[Answer], columns: int) -> np.ndarray:
    signs = np.array([1 if answer.is_supported else -1 for answer in answers])
    costs = np.where(signs > 0, COST_OF_FALSE_ALARM, 1)

    def loss(weights: np.ndarray) -> float:
        return float((costs * np.logaddexp(0, -signs * scores_of(answers, weights))).mean())

    return minimize(loss, np.eye(columns)[1] / 2).x


def measure(answers: Sequence[Answer], weights: np.ndarray) -> dict[str, float]:
    scores, gold = scores_of(answers, weights), np.array([each.is_supported for each in answers])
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
            for names in (COLUMNS[:count] for count in range(2, len(COLUMNS) + 1))
        ]
        records.save(f"fit_support_{title(args.model)}", {"choices": choices})


if __name__ == "__main__":
    main()
