from dataclasses import replace

import numpy as np
import pytest
from audit_support import SUITE, make_suite, oracle, role_blind
from scipy.stats import binomtest

from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer, answer_from_scores
from lambda_nli.evaluation.auditing.scoring import build_report
from lambda_nli.evaluation.intervals import estimate


def report_of(model, suite=SUITE):
    labels = model([(pair.premise, pair.hypothesis) for pair in suite.pairs])
    return build_report(suite, {"model": list(map(Answer, labels))})


def test_failures_are_counted_by_kind_and_by_side():
    [model] = report_of(role_blind).models
    assert {kind: each.failures for kind, each in model.kinds.items() if each.failures} == {
        "roles_switched": 40
    }
    assert (model.score.value, model.misses.value, model.false_alarms.value) == (0.75, 0.5, 0)
    assert model.worst_kind == "roles_switched"


@pytest.mark.parametrize("label", ["entailment", "neutral", "contradiction", "not_entailment"])
def test_a_constant_answer_scores_chance_however_lopsided_the_suite(label):
    pairs = [pair for pair in SUITE.pairs if pair.label != "entailment" or pair.line % 12 == 0]
    report = report_of(lambda given: [label] * len(given), replace(SUITE, pairs=pairs))
    assert report.models[0].score.value == 0.5


def test_a_small_kind_weighs_as_much_as_a_large_one():
    pairs = [pair for pair in SUITE.pairs if pair.kind != "roles_switched" or pair.line < 10]
    assert report_of(role_blind, replace(SUITE, pairs=pairs)).models[0].misses.value == 0.5


def test_neutral_passes_for_a_changed_meaning():
    def cautious(pairs):
        return [label.replace("contradiction", "neutral") for label in oracle(pairs)]

    assert report_of(cautious).models[0].score.value == 1


def test_the_examples_are_the_surest_failures_of_different_sentences():
    shares = [0.6 + pair.line / 1000 for pair in SUITE.pairs]
    answers = [answer_from_scores(["entailment", "neutral"], [p, 1 - p]) for p in shares]
    examples = build_report(SUITE, {"m": answers}).models[0].kinds["roles_switched"].examples
    assert [each.premise.split()[:2] for each in examples[:2]] == [["Bo", "left"], ["Bo", "held"]]
    assert [each.confidence for each in examples[:2]] == [0.757, 0.741]


def test_shortcuts_are_scored_unless_the_suite_is_too_small():
    shortcuts = report_of(oracle).shortcuts
    assert (shortcuts["string_equality"], shortcuts["word_overlap"]) == (0.5, 0.75)
    assert report_of(role_blind, make_suite(verbs=["hired"])).shortcuts == {}


def test_a_suite_with_one_side_has_no_score():
    pairs = [pair for pair in SUITE.pairs if pair.label == "entailment"]
    with pytest.raises(LambdaNliError, match="needs both"):
        report_of(oracle, replace(SUITE, pairs=pairs))


@pytest.mark.parametrize("failures", [0, 1, 17, 70])
def test_independent_pairs_get_scipys_wilson_interval(failures):
    found = estimate(np.arange(70) < failures, np.ones(70), np.arange(70))
    expected = binomtest(failures, 70).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(expected, abs=1e-4)


def test_copies_of_a_sentence_do_not_narrow_the_interval():
    outcomes, groups = np.arange(20) < 6, np.arange(20)
    copied = estimate(outcomes.repeat(5), np.ones(100), groups.repeat(5))
    assert copied == estimate(outcomes, np.ones(20), groups)
