import random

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


def values(text):
    return set(word_features(text).values)


@given(SEEDS)
def test_a_switched_converse_differs_in_order_alone_and_a_changed_one_in_its_words(seed):
    kept, *others = draw(frames.converses, seed)
    assert kept.kind.name == "converse" and others
    for other in others:
        assert kept.premise == other.premise and kept.hypothesis != other.hypothesis
        same_letters = sorted(kept.hypothesis.lower()) == sorted(other.hypothesis.lower())
        if other.kind.name == "converse_switched":
            assert same_letters
        else:
            assert values(other.hypothesis) != values(kept.hypothesis)


@given(SEEDS)
def test_only_a_changed_count_or_date_is_new_to_the_premise(seed):
    pairs = draw(frames.counts, seed)
    assert len({pair.hypothesis for pair in pairs}) == len(pairs)
    for pair in pairs:
        is_new = bool(values(pair.hypothesis) - values(pair.premise))
        assert is_new == pair.kind.name.endswith("_changed")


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
