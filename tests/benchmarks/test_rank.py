import hashlib

import pytest
import rank as benchmark

import lambda_nli

CHECKSUM = "c20a0b0a9701b410ca544be7a3a28a1f70cc5e44b2ade10134b213b34559fe1a"


def test_the_test_questions_are_frozen():
    text = (benchmark.QUESTIONS / "test.jsonl").read_text(encoding="utf-8")
    digest = hashlib.sha256(text.encode()).hexdigest()
    assert digest == CHECKSUM, "published figures rest on this set: add a new one"


def test_the_splits_share_no_passage_and_each_question_has_three_answers():
    dev, test = map(benchmark.questions, ("dev", "test"))
    assert (len(dev), len(test)) == (60, 200)
    assert {case.premise for case in dev}.isdisjoint(case.premise for case in test)
    assert {len(set(case.candidates)) for case in dev + test} == {3}


@pytest.mark.parametrize(
    ("scores", "earned"), [([0.9, 0.1, 0.1], 1), ([0.5, 0.5, 0.1], 0.5), ([0.2, 0.2, 0.3], 0)]
)
def test_a_tie_shares_first_place(scores, earned):
    assert benchmark.credit(scores) == earned


def test_a_summary_is_paired_with_one_edit_of_its_own():
    ids = ["t1:7:1", "t1:70", "t1:7", "t1:7:0", "t2:9:4", "t1:70:2", "t1:8"]
    rows = [
        {"document": "text", "claim": each, "response_id": each, "supported": each.count(":") == 1}
        for each in ids
    ]
    pairs = [case.candidates for case in benchmark.summary_pairs(rows)]
    assert pairs == [["t1:70", "t1:70:2"], ["t1:7", "t1:7:1"]]


def test_kept_readings_serve_in_place_of_the_model():
    model, kept, pairs = lambda_nli.load("fast"), {}, [("Ada left.", "Tom left.")]
    remembering = benchmark.RememberingModel(model, kept)
    assert remembering.probabilities(pairs).tolist() == model.probabilities(pairs).tolist()
    kept.update(dict.fromkeys(kept, [1, 2, 3]))
    assert remembering.probabilities(pairs).tolist() == [[1, 2, 3]]
