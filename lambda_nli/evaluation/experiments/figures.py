"""Turns a cell of a grid's table, or a point of its plot, into a figure."""

from collections.abc import Mapping
from statistics import mean, stdev
from typing import Any, NamedTuple

from lambda_nli.data.intervals import wilson_interval
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.experiments.layouts import Cell, Example, OfRuns, Score, Size
from lambda_nli.evaluation.experiments.results import Result
from lambda_nli.pages.tables import NOT_RUN

Results = Mapping[str, Result]

_COUNTED_SHARES = ("accuracy", "two_way_accuracy")


class Figure(NamedTuple):
    """In points. `spread` is the seeds' standard deviation, or half of one run's 95% interval."""

    value: float
    spread: float | None = None


def results_of(use: OfRuns, results: Results) -> list[Result]:
    """All or none, so that a mean never quietly rests on fewer seeds than the table says."""
    return [results[name] for name in use.runs] if set(use.runs) <= set(results) else []


def figure(use: Score, results: Results) -> Figure | None:
    scores = [result["scores"][use.on] for result in results_of(use, results)]
    if not scores:
        return None
    shares = [_metric(score, use.metric) for score in scores]
    spread = None
    if len(shares) > 1:
        spread = 100 * stdev(shares)
    elif use.metric in _COUNTED_SHARES and (count := scores[0].get("count")):
        low, high = wilson_interval(shares[0], count)
        spread = 50 * (high - low)
    return Figure(100 * mean(shares), spread if use.spread else None)


def cell_text(cell: Cell, results: Results) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list):
        return "; ".join(_score_text(part, results) for part in cell)
    if isinstance(cell, Score):
        return _score_text(cell, results)
    return _fact_text(cell, found[0]) if (found := results_of(cell, results)) else NOT_RUN


def _score_text(use: Score, results: Results) -> str:
    published = "" if use.published is None else f" ({use.published:g})"
    if not (shown := figure(use, results)):
        return NOT_RUN + published
    spread = "" if shown.spread is None else f" ±{shown.spread:.1f}"
    return f"{shown.value:.1f}{spread}{published}"


def _fact_text(use: Size | Example, result: Result) -> str:
    if isinstance(use, Size):
        return f"{result['sizes'].get(use.size, 0):,}"
    probabilities = result["examples"][use.example]
    label = max(probabilities, key=probabilities.__getitem__)
    return f"{label} {probabilities[label]:.0%}"


def _metric(score: Mapping[str, Any], name: str) -> float:
    if not isinstance(score.get(name), int | float):
        numbers = [key for key, value in score.items() if isinstance(value, int | float)]
        raise LambdaNliError(f"a table or plot asks for {name!r}; there is {', '.join(numbers)}")
    return float(score[name])
