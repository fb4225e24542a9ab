"""Turns a cell of a grid's table, or a point of its plot, into a figure."""

from collections.abc import Mapping
from statistics import mean, stdev
from typing import Any, NamedTuple

from lambda_nli.data.intervals import wilson_interval
from lambda_nli.errors import LambdaNliError
from lambda_nli.experiments.grid import Spec
from lambda_nli.experiments.results import Result

Results = Mapping[str, Result]

NOT_RUN = "not run"
_COUNTED_SHARES = ("accuracy", "two_way_accuracy")


class Figure(NamedTuple):
    """In points. `spread` is the seeds' standard deviation, or half of one run's 95% interval."""

    value: float
    spread: float | None = None


def results_of(spec: Spec, results: Results) -> list[Result]:
    """All or none, so that a mean never quietly rests on fewer seeds than the table says."""
    return [results[name] for name in spec["runs"]] if set(spec["runs"]) <= set(results) else []


def figure(spec: Spec, results: Results) -> Figure | None:
    if "y" in spec:
        return Figure(spec["y"])
    scores = [result["scores"][spec["on"]] for result in results_of(spec, results)]
    if not scores:
        return None
    metric = spec.get("metric", "accuracy")
    shares = [_metric(score, metric) for score in scores]
    spread = None
    if len(shares) > 1:
        spread = 100 * stdev(shares)
    elif metric in _COUNTED_SHARES and (count := scores[0].get("count")):
        low, high = wilson_interval(shares[0], count)
        spread = 50 * (high - low)
    return Figure(100 * mean(shares), spread if spec.get("spread", True) else None)


def cell_text(cell: Any, results: Results) -> str:
    if isinstance(cell, list):
        return "; ".join(cell_text(part, results) for part in cell)
    if not isinstance(cell, dict):
        return str(cell)
    published = cell.get("published")
    return _ours(cell, results) + ("" if published is None else f" ({published:g})")


def _ours(cell: Spec, results: Results) -> str:
    found = results_of(cell, results)
    if found and "size" in cell:
        return f"{found[0]['sizes'][cell['size']]:,}"
    if found and "example" in cell:
        probabilities = found[0]["examples"][cell["example"]]
        label = max(probabilities, key=probabilities.__getitem__)
        return f"{label} {probabilities[label]:.0%}"
    if not (shown := figure(cell, results)):
        return NOT_RUN
    return f"{shown.value:.1f}" + ("" if shown.spread is None else f" ±{shown.spread:.1f}")


def _metric(score: Mapping[str, Any], name: str) -> float:
    if not isinstance(score.get(name), int | float):
        numbers = [key for key, value in score.items() if isinstance(value, int | float)]
        raise LambdaNliError(f"a table or plot asks for {name!r}; there is {', '.join(numbers)}")
    return float(score[name])
