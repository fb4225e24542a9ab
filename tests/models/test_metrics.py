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
            "precision_entailment": 1,
            "recall_entailment": 2 / 3,
            "precision_neutral": 0,
            "recall_neutral": 0,
            "precision_contradiction": 1 / 3,
            "recall_contradiction": 1,
            "accuracy_copy": 2 / 3,
            "accuracy_year": 1,
        }
    )


@pytest.mark.parametrize(
    ("gold", "predicted"), [([E, NOT, NOT], [E, N, C]), ([E, N, C], [E, NOT, NOT])]
)
def test_two_way_and_three_way_labels_meet(gold, predicted):
    of_labels = [f"{name}_{label}" for name in ("precision", "recall") for label in (E, NOT)]
    names = ["accuracy", "macro_f1", "weighted_f1", *of_labels]
    assert finish([""] * 3, gold, predicted) == dict.fromkeys(names, 1)
