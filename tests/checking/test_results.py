import pickle
from dataclasses import FrozenInstanceError, asdict, replace

import pytest

from lambda_nli import Mismatch, Result, Span, load

FOUND = (Mismatch("number", Span("4", 0, 1), Span("5", 0, 1)),)


def test_mismatches_are_found_once_and_only_if_read():
    calls = []
    result = Result("contradiction", {}, lambda: calls.append(1) or FOUND)
    assert result.label == "contradiction" and not calls
    assert result.mismatches == result.mismatches == FOUND
    assert len(calls) == 1


def test_a_result_is_a_plain_value_before_its_mismatches_are_read():
    model = load("fast")

    def fresh():
        return model.predict([("Ada paid Tom $40.", "Ada paid Tom $50.")])[0]

    result = fresh()
    plain = Result(result.label, result.probabilities, result.mismatches)
    assert [mismatch.kind for mismatch in plain.mismatches] == ["number"]
    assert fresh() == pickle.loads(pickle.dumps(fresh())) == replace(fresh()) == plain
    assert (asdict(fresh()), repr(fresh())) == (asdict(plain), repr(plain))
    with pytest.raises(FrozenInstanceError):
        result.mismatches = ()
