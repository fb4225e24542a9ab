import numpy as np
import pytest

from lambda_nli import Result
from lambda_nli.evaluation.answers import AnswerReader, BadAnswerError, UnstatedOrderError

ORDER = ["contradiction", "entailment", "neutral"]


@pytest.mark.parametrize(
    ("value", "order", "entailed"),
    [
        ("ENTAILMENT", None, None),
        (" Entails ", ORDER, None),
        (1, ORDER, None),
        (np.int64(1), ORDER, None),
        ("LABEL_1", ORDER, None),
        (True, "true=entailment,false=not_entailment", None),
        ({"label": "entailment", "score": 0.9}, None, None),
        ({"label": "neutral", "prediction": "entailment"}, None, None),
        ({"Entailment": 0.75, "non-entailment": 0.25}, None, 0.75),
        ({"probabilities": [0.125, 0.75, 0.125]}, ORDER, 0.75),
        (np.log([1, 6, 1]), ORDER, 0.75),
        (Result("entailment", {"entailment": 0.75, "not_entailment": 0.25}), None, 0.75),
    ],
)
def test_every_form_of_answer_is_read(value, order, entailed):
    answer = AnswerReader(order).read(value)
    assert answer.label == "entailment"
    assert (answer.probabilities or {}).get("entailment") == entailed


@pytest.mark.parametrize("value", [0, "LABEL_2", "no", False, [0.2, 0.8]])
def test_a_code_is_never_guessed(value):
    with pytest.raises(UnstatedOrderError):
        AnswerReader().read(value)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (None, "blank"),
        ("-", "blank"),
        (float("nan"), "blank"),
        (3, "--labels does not name it"),
        ([0.5, float("nan"), 0.5], "not all finite"),
        (["a", "b", "c"], "not all numbers"),
        ({"entailment": 0.3}, "for each other label"),
        ({"neutral": 0.3, "contradiction": 0.7}, "needed for entailment"),
    ],
)
def test_what_is_no_answer_is_refused(value, cause):
    with pytest.raises(BadAnswerError, match=cause):
        AnswerReader(ORDER).read(value)
