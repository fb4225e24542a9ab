import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.mentions import SentenceWithMentions
from lambda_nli.generators.paraphrases import edited_pairs
from lambda_nli.generators.splits import Split
from lambda_nli.text.features import word_features


def edits(premise, hypothesis, seed=0):
    sentences = (SentenceWithMentions(text, {"the", "a"}) for text in (premise, hypothesis))
    return list(edited_pairs(*sentences, fillers=Fillers(Split.TRAIN, random.Random(seed))))


@given(st.integers(0, 10_000))
def test_only_a_changed_claim_gains_a_value_that_the_premise_lacks(seed):
    premise = "The mill in Leeds laid off twelve workers and sold 1,200 looms on Monday."
    hypothesis = "On Monday the Leeds mill sold 1,200 looms, and laid off twelve."
    found = edits(premise, hypothesis, seed)
    assert len(found) == 4
    for new_premise, claim, kind in found:
        gained = set(word_features(claim).values) - set(word_features(new_premise).values) - {","}
        assert bool(gained) == (kind.label == "contradiction")


def test_a_bound_is_left_alone():
    assert edits("A storm hurt at least 30 people.", "The storm injured 30 people.") == []


@pytest.mark.parametrize(
    ("premise", "hypothesis", "trades"),
    [
        ("Ada lost the case to Tom.", "Tom beat Ada in court.", True),
        ("Ada and Tom went to court.", "Ada faced Tom in court.", False),
        ("Ada of Leeds won.", "Ada came from Leeds.", False),
    ],
)
def test_two_names_trade_places_only_where_their_order_matters(premise, hypothesis, trades):
    traded = [pair[:2] for pair in edits(premise, hypothesis) if pair[2].name == "traded"]
    assert traded == [("Tom lost the case to Ada.", hypothesis)] * trades


def test_a_name_that_ends_with_its_own_stop_is_left_alone():
    assert edits("Zentrix Inc. shut the mill.", "The mill was shut by Zentrix Inc.") == []
