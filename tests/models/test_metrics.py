import pytest

from lambda_nli.models.metrics import PairMetrics

E, N, C, NOT = "entailment", "neutral", "contradiction", "not_entailment"


def finish(kinds, gold, predicted):
    metrics = PairMetrics()
    metrics.add(kinds, gold, predicted)
    result = metrics.finish()
    assert metrics.running() == {"accuracy": 0}
    return result


def test_accuracy_f1_and_accuracy_by_kind():
    # F1 is 4/5 for entailment, 0 for neutral and 1/2 for contradiction.
    result = finish(["copy", "copy", "copy", "", "year"], [E, E, E, N, C], [E, E, C, C, C])
    assert result == pytest.approx(
        {
            "accuracy": 3 / 5,
            "macro_f1": (0.8 + 0 + 0.5) / 3,
            "weighted_f1": (3 * 0.8 + 0 + 0.5) / 5,
            "accuracy_copy": 2 / 3,
            "accuracy_year": 1,
        }
    )


@pytest.mark.parametrize(
    ("gold", "predicted"), [([E, NOT, NOT], [E, N, C]), ([E, N, C], [E, NOT, NOT])]
)
def test_two_way_and_three_way_labels_meet(gold, predicted):
    assert finish([""] * 3, gold, predicted) == {"accuracy": 1, "macro_f1": 1, "weighted_f1": 1}
