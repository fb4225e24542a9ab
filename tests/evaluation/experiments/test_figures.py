import pytest
from scipy.stats import binomtest

from lambda_nli.data.intervals import wilson_interval
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.experiments import plan
from lambda_nli.evaluation.experiments.figures import cell_text
from lambda_nli.evaluation.experiments.grid import Grid
from lambda_nli.evaluation.experiments.layouts import Example, Score, Size
from lambda_nli.evaluation.experiments.scores import by_kind, majority, two_way_accuracy
from lambda_nli.pages.tables import markdown_table


def result(accuracy=0.5, seconds=60, resumed=False):
    return {
        "scores": {"dev": {"accuracy": accuracy, "macro_f1": 0.25, "count": 100}},
        "sizes": {"train": 4500},
        "examples": [{"entailment": 0.2, "contradiction": 0.8}],
        "time": {"seconds": seconds, "resumed": resumed},
    }


RESULTS = {"a": result(0.5), "b": result(0.6), "c": result(0.7)}


@pytest.mark.parametrize(("right", "count"), [(0, 20), (7, 30), (1999, 2000), (50, 50)])
def test_the_interval_is_scipys(right, count):
    wanted = binomtest(right, count).proportion_ci(method="wilson")
    assert wilson_interval(right / count, count) == pytest.approx(tuple(wanted), abs=1e-6)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (Score(runs=["a"], on="dev", published=85.01), "50.0 ±9.6 (85.01)"),
        (Score(runs=["a", "b", "c"], on="dev"), "60.0 ±10.0"),
        (Score(runs=["a"], on="dev", metric="macro_f1"), "25.0"),
        (Score(runs=["a", "unfinished"], on="dev"), "not run"),
        ([Score(runs=[name], on="dev", spread=False) for name in "ab"], "50.0; 60.0"),
        (Size(runs=["a"], size="train"), "4,500"),
        (Example(runs=["a"], example=0), "contradiction 80%"),
    ],
)
def test_a_cell(cell, text):
    assert cell_text(cell, RESULTS) == text


def test_an_unknown_metric_lists_the_known_ones():
    with pytest.raises(LambdaNliError, match="'f1'; there is accuracy, macro_f1"):
        cell_text(Score(runs=["a"], on="dev", metric="f1"), RESULTS)


def test_text_in_a_table_stays_in_its_cell():
    table = markdown_table(["name", "score"], [["1. a | <b>\nc", "9.5 ±1"]])
    assert table == "| name | score |\n| --- | ---: |\n| 1. a \\| &lt;b> c | 9.5 ±1 |\n"


def test_the_estimate_follows_this_machines_pace_and_leaves_out_resumed_runs():
    minutes = {"a": 1, "b": 1, "c": 4, "d": None}
    runs = [{"name": n, "config": {}, "scored_on": {}, "minutes": m} for n, m in minutes.items()]
    grid = Grid(runs=runs)
    assert plan.estimate(grid, grid.runs[:3], {}) == 360
    assert plan.estimate(grid, grid.runs, {}) is None
    finished = {"a": result(seconds=30), "b": result(seconds=1, resumed=True)}
    assert plan.estimate(grid, grid.runs[2:], finished) == 4 * 30 + 30


def test_kinds_count_equally_and_only_entailment_is_told_apart():
    kinds = ["common"] * 60 + ["rare"] * 20 + ["too_rare"]
    gold = ["contradiction"] * 60 + ["entailment"] * 21
    predicted = ["neutral"] * 70 + ["entailment"] * 10 + ["neutral"]
    scores = by_kind(kinds, gold, predicted)
    assert (scores["mean"], scores["worst"], scores["worst_kind"]) == (0.75, 0.5, "rare")
    assert (two_way_accuracy(gold, predicted), majority(gold)) == (70 / 81, 60 / 81)
