import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.data.pairs import Pair
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.relations import frames, wordings
from lambda_nli.generators.relations.generator import contrasts
from lambda_nli.generators.splits import Split
from lambda_nli.text.features import word_features

SEEDS = st.integers(0, 100_000)


def draw(frame, seed):
    return list(frame(Fillers(Split.TRAIN, random.Random(seed))))


def test_every_wording_names_each_party_once():
    lists = (wordings.BETWEEN_PARTIES, wordings.BETWEEN_FIRMS, wordings.BETWEEN_PLACES)
    for group in (group for groups in (*lists, wordings.BOTH_WAYS) for group in groups):
        assert len(group) > 1
        assert all(wording.count("{x}") == wording.count("{y}") == 1 for wording in group)


@given(SEEDS)
def test_a_switched_converse_differs_in_order_alone(seed):
    kept, switched = draw(frames.converses, seed)
    assert kept.premise == switched.premise and kept.hypothesis != switched.hypothesis
    assert sorted(kept.hypothesis.lower()) == sorted(switched.hypothesis.lower())


@given(SEEDS)
def test_a_bounds_label_follows_from_arithmetic(seed):
    for pair in draw(frames.bounds, seed):
        count = int(re.search(r"\d+", pair.premise)[0])
        words, bound = re.search(r"(\w+ \w+) (\d+)", pair.hypothesis).groups()
        is_floor = re.search(r"more than|\bover|at least", words)
        holds = count > int(bound) if is_floor else count < int(bound)
        assert holds == (pair.kind.label == "entailment")


@given(SEEDS)
def test_a_mixed_up_count_is_one_that_the_premise_has(seed):
    right, wrong = draw(frames.counts, seed)
    assert right.hypothesis != wrong.hypothesis
    assert set(word_features(wrong.hypothesis).values) <= set(word_features(wrong.premise).values)


@pytest.mark.parametrize(
    ("premise", "claim", "opposed"),
    [
        ("He left the hall before dawn.", "He left before dawn.", ["He left after dawn."]),
        ("He did not leave before dawn.", "He never left before dawn.", []),
        ("He ate before and after dawn.", "He ate before dawn.", []),
    ],
)
def test_a_word_is_opposed_only_where_that_contradicts(premise, claim, opposed):
    pairs = contrasts([Pair(premise, claim, "entailment")], random.Random(0))
    assert [pair.hypothesis for pair in pairs if pair.kind.name == "word_opposed"] == opposed
