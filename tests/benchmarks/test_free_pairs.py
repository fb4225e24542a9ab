"""The freely worded test and dev pairs are frozen, and keep the rules that they were made by."""

import hashlib
from collections import Counter

import pytest
from free_pairs import DEV, TEST
from more_itertools import map_reduce

from lambda_nli.data.gold_labels import two_way
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.shortcuts import score_shortcuts


@pytest.fixture(scope="module")
def pairs():
    return {path: list(PairFile(path)) for path in (TEST, DEV)}


def digest(content):
    return hashlib.sha256(content).hexdigest()


def test_the_files_never_change():
    found = [digest(path.read_bytes())[:16] for path in (TEST, DEV)]
    assert found == ["64348ec6d7b53127", "823147f94d6aa52b"]


@pytest.mark.parametrize(("path", "least"), [(TEST, 1200), (DEV, 400)], ids=["test", "dev"])
def test_each_premise_has_a_sentence_that_follows_and_one_that_does_not(pairs, path, least):
    sides = map_reduce(pairs[path], lambda pair: pair.premise, lambda pair: two_way(pair.label))
    assert set(map(tuple, sides.values())) == {("entailment", "not_entailment")}
    assert len(pairs[path]) >= least
    assert len({pair.kind for pair in pairs[path]}) == 27
    domains = Counter(pair.fields["domain"] for pair in pairs[path])
    assert sorted(domains) == ["chat", "finance", "law", "medicine", "news", "science"]


def test_a_gold_label_is_what_both_labellings_agree_on(pairs):
    for pair in pairs[TEST] + pairs[DEV]:
        first, second = pair.fields["first_label"], pair.fields["second_label"]
        assert two_way(first) == two_way(second)
        assert pair.label == (first if first == second else "not_entailment")


def test_dev_has_the_eight_premises_of_each_kind_with_the_lowest_hashes(pairs):
    def hashes(path):
        return map_reduce(pairs[path], lambda p: p.kind, lambda p: digest(p.premise.encode()), set)

    test = hashes(TEST)
    for kind, dev in hashes(DEV).items():
        assert len(dev) == 8 and max(dev) < min(test[kind])


def test_no_shortcut_solves_the_test_pairs(pairs):
    assert max(score_shortcuts(pairs[TEST]).balanced_accuracy.values()) < 0.56
