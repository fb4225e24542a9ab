from dataclasses import replace

import numpy as np
import pytest
from audit_support import BOTH_HALVES, SUITE, make_suite, oracle, role_blind
from scipy.stats import binomtest

from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer, answer_from_scores
from lambda_nli.evaluation.auditing.scoring import build_report
from lambda_nli.evaluation.intervals import Estimate, estimate, mean_of_independent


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


@pytest.mark.parametrize("label", ["entailment", "neutral"])
def test_a_constant_answer_scores_chance_on_every_half_and_group(label):
    [model] = report_of(lambda given: [label] * len(given), BOTH_HALVES).models
    parts = [model, *model.halves.values(), *model.groups.values()]
    assert [part.score.value for part in parts] == [0.5] * 5


def test_the_halves_weigh_the_same_whatever_their_sizes():
    def knows_only_edits(pairs):
        return [oracle([pair])[0] if "Tom" in pair[0] else "entailment" for pair in pairs]

    [model] = report_of(knows_only_edits, BOTH_HALVES).models
    assert {name: half.score.value for name, half in model.halves.items()} == {
        "free": 0.5,
        "generated": 1,
    }
    assert (model.score.value, model.misses.value, model.false_alarms.value) == (0.75, 0.5, 0)


def test_the_free_half_is_given_by_group_and_by_the_sides_of_each_kind():
    report = report_of(role_blind, BOTH_HALVES)
    [model] = report.models
    scores = {name: group.score.value for name, group in model.groups.items()}
    assert scores == {"quantities": 0.5, "time": 1}
    unit = model.kinds["unit"]
    assert (unit.failure_rate.value, unit.misses.value, unit.false_alarms.value) == (0.5, 1, 0)
    assert report.suite.kinds["unit"].keeps_meaning is None and not report.suite.edits_only


def test_the_generated_half_scores_as_it_does_alone():
    whole, alone = report_of(role_blind, BOTH_HALVES), report_of(role_blind)
    assert whole.models[0].halves["generated"].score == alone.models[0].score
    assert whole.shortcuts_by_half["generated"] == alone.shortcuts
    assert alone.suite.edits_only


def test_the_mean_of_two_halves_gets_newcombes_interval():
    halves = [Estimate(0.6, 0.54, 0.68), Estimate(0.9, 0.82, 0.96)]
    assert mean_of_independent(halves) == Estimate(0.75, 0.7, 0.8)
    assert mean_of_independent(halves[:1]) == halves[0]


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
