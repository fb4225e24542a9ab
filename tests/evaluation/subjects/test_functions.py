import numpy as np
import pytest
from audit_support import oracle, role_blind, small_suite  # noqa: F401

import lambda_nli
from lambda_nli.errors import LambdaNliError


def test_models_are_named_by_their_functions_or_by_a_dict():
    report = lambda_nli.audit([oracle, role_blind, lambda pairs: iter(oracle(pairs))])
    assert [(model.name, model.score.value) for model in report.models] == [
        ("oracle", 1),
        ("role_blind", 0.75),
        ("lambda", 1),
    ]
    assert lambda_nli.audit({"mine": oracle}).models[0].name == "mine"


def test_logits_need_an_order_and_the_suggested_one_is_right():
    fast = lambda_nli.load("fast")

    def logits(pairs):
        return np.log(fast.probabilities(pairs))[:, [2, 0, 1]]

    with pytest.raises(LambdaNliError, match="--labels contradiction,entailment,neutral"):
        lambda_nli.audit(logits)
    coded, named = lambda_nli.audit(
        [logits, fast], labels=["contradiction", "entailment", "neutral"]
    ).models
    assert coded.score == named.score


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda premise, hypothesis: "neutral", "cannot be called with one argument"),
        (lambda pairs: "neutral", "returned a str"),
        (lambda pairs: None, "returned a NoneType"),
        (lambda pairs: ["neutral"] * min(len(pairs), 50), "gave 50 answers to 64 pairs"),
        (lambda pairs: ["good"] * len(pairs), "unknown label 'good'"),
        (lambda pairs: [int(label == "entailment") for label in oracle(pairs)], "is a code"),
        (7, "a model is a name, a path or a function"),
        ([], "at least one model"),
    ],
)
def test_a_function_of_the_wrong_shape_is_told_so(function, cause):
    with pytest.raises(LambdaNliError, match=cause):
        lambda_nli.audit(function)
