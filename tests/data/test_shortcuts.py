import random

import pytest

from lambda_nli.data import shortcuts
from lambda_nli.data.pairs import Pair
from lambda_nli.data.shortcuts import score_shortcuts
from lambda_nli.errors import LambdaNliError

WORDS = [f"w{number}" for number in range(400)]


def make_set(entailed, other, premises=300, others_each=1):
    """Each premise gets hypotheses from the two edits, which map words to words."""
    rng = random.Random(0)
    for _ in range(premises):
        words = rng.sample(WORDS, 6)
        yield Pair(" ".join(words), " ".join(entailed(words, rng)), "entailment")
        for _ in range(others_each):
            label = rng.choice(["neutral", "contradiction"])
            yield Pair(" ".join(words), " ".join(other(words, rng)), label)


def copy(words, rng):
    return words


def reverse(words, rng):
    return words[::-1]


def replace_one(words, rng):
    return [*words[1:], rng.choice([word for word in WORDS if word not in words])]


def any_edit(words, rng):
    return rng.choice([copy, reverse, replace_one])(words, rng)[: rng.randint(5, 6)]


@pytest.mark.parametrize(
    ("trick", "entailed", "other"),
    [
        ("string_equality", copy, reverse),
        ("bag_of_words_equality", reverse, replace_one),
        ("word_overlap", lambda words, rng: words[:4], replace_one),
        ("length_difference", lambda words, rng: words[:4], reverse),
        ("length_difference", copy, lambda words, rng: rng.choice([words[:4], words * 2])),
        ("hypothesis_only", copy, lambda words, rng: ["nobody", *words[1:]]),
    ],
)
def test_a_planted_leak_is_found_either_way_round(trick, entailed, other):
    assert score_shortcuts(make_set(entailed, other)).balanced_accuracy[trick] > 0.97
    assert score_shortcuts(make_set(other, entailed)).balanced_accuracy[trick] > 0.97


def test_a_lopsided_set_without_a_leak_scores_near_chance():
    report = score_shortcuts(make_set(any_edit, any_edit, others_each=5))
    assert all(0.5 <= score < 0.56 for score in report.balanced_accuracy.values())


def test_a_template_is_never_on_both_sides_of_a_fold():
    rng = random.Random(0)
    labels = [rng.choice(["entailment", "neutral"]) for _ in WORDS]

    def pairs(with_templates):
        for word, label in zip(WORDS, labels, strict=True):
            fields = {"template_id": word} if with_templates else {}
            yield from (Pair(f"{word} {n}", word, label, fields=fields) for n in range(8))

    by_template, by_premise = score_shortcuts(pairs(True)), score_shortcuts(pairs(False))
    assert (by_template.folds_split_by, by_premise.folds_split_by) == ("template_id", "premise")
    assert by_template.balanced_accuracy["hypothesis_only"] < 0.6
    assert by_premise.balanced_accuracy["hypothesis_only"] > 0.95


def test_exact_copies_are_a_share_of_the_entailed_pairs():
    pairs = [*make_set(copy, copy, premises=10), *make_set(reverse, copy, premises=30)]
    assert score_shortcuts(pairs).exact_copy_share == 0.25


def test_a_large_set_is_sampled_for_the_classifier_and_the_same_each_time(monkeypatch):
    monkeypatch.setattr(shortcuts, "CLASSIFIER_PAIRS_PER_SIDE", 50)
    first, second = (score_shortcuts(make_set(any_edit, any_edit)) for _ in range(2))
    assert first.classifier_pairs == 100
    assert first == second


def test_a_set_with_one_side_is_refused():
    with pytest.raises(LambdaNliError, match="needs both entailed pairs and others"):
        score_shortcuts(make_set(copy, copy, others_each=0))
