import random
import re
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.data.shortcuts import score_shortcuts
from lambda_nli.generators import named_sets
from lambda_nli.generators.assertions import generator
from lambda_nli.generators.assertions.generator import KINDS, claim_under_both_labels
from lambda_nli.generators.assertions.real_sentences import Rewording, usable_rewordings
from lambda_nli.generators.assertions.scenes import Material, Sourced
from lambda_nli.generators.assertions.schemes import Topic, exchanged, sentence
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.splits import Split

SEEDS = st.integers(0, 100_000)


@pytest.fixture(scope="module")
def materials():
    return generator.gather_material({"tiny": named_sets.locate("tiny", "train")})


def draw(kind, scheme, material, seed, split=Split.TRAIN):
    fillers = Fillers(split, random.Random(seed))
    return list(claim_under_both_labels(kind, scheme, material, fillers))


def found(premise, hypothesis, label="entailment"):
    return [each.rewording for each in usable_rewordings([Pair(premise, hypothesis, label)])]


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=3)
@given(seed=SEEDS, split=st.sampled_from(Split))
def test_every_scheme_gives_one_tidy_claim_under_both_labels(materials, kind, seed, split):
    for number, scheme in enumerate(KINDS[kind]):
        follows, other = draw(kind, scheme, materials[split], seed + number, split)
        assert follows.gold_label == "entailment" != other.gold_label
        assert follows.sentence2 == other.sentence2
        texts = {follows.sentence1, other.sentence1, follows.sentence2}
        assert len(texts) == 3
        for text in texts:
            assert not text[0].islower() and text[-1] in '.?"'
            assert not re.search(r"[][{}|>=/]|  | [,.]|[,.?][,.]|[A-Z]{5}", text)


@pytest.mark.parametrize("kind", KINDS)
def test_no_wording_stands_under_two_labels_of_a_scheme(kind):
    for scheme in KINDS[kind]:
        groups = [set(scheme.entailing), set(scheme.neutral), set(scheme.contradicting)]
        assert sum(map(len, groups)) == len(set().union(*groups))


@pytest.mark.parametrize("kind", ["report", "denial", "hedge", "question"])
@settings(max_examples=10)
@given(seed=SEEDS)
def test_a_claim_that_says_less_is_never_contradicted_or_denied(materials, kind, seed):
    loose = Rewording("the mill burned down on Monday", "the mill burned down", is_equivalent=False)
    material = Material({Topic.STATEMENT: [Sourced(loose, "real")]}, materials[Split.TRAIN].written)
    for scheme in KINDS[kind]:
        _, other = draw(kind, scheme, material, seed)
        if other.source == "real" and (kind == "denial" or other.gold_label == "contradiction"):
            assert "on Monday" in other.sentence2


@pytest.mark.parametrize(
    ("kind", "claim", "label"),
    [
        ("converse", "{x} owes {y} money", "neutral"),
        ("converse", "{x} is a parent of {y}", "contradiction"),
        ("nominalisation", "{x} wrote to {y}", "neutral"),
        ("nominalisation", "{x} took over {y}", "contradiction"),
        ("symmetric", "{x} wrote to {y}", "neutral"),
        ("symmetric", "{x} outlived {y}", "contradiction"),
        ("alias", "{alias} {met} {z}", "neutral"),
    ],
)
def test_a_reversal_contradicts_only_if_both_cannot_hold(kind, claim, label):
    schemes = [scheme for scheme in KINDS[kind] if claim in scheme.claims]
    assert {other for scheme in schemes for other in scheme.others} == {label}


def test_a_wording_is_filled_sentence_by_sentence():
    [wording] = exchanged(("did {x} [sue/sue] {y}'s heir? {y} says no",))
    slots = {"x": "Okafor Foods", "y": "the mayor"}
    assert sentence(wording, slots, random.Random(0)) == (
        "Did the mayor sue Okafor Foods' heir? Okafor Foods says no."
    )


def test_a_real_pair_gives_a_statement():
    passive, active = "The mural was painted by Okafor.", "Okafor painted the mural."
    assert found(passive, active) == [("the mural was painted by Okafor", active[:-1], True)]
    assert found(passive, active, "neutral") == []
    [looser] = found("The old mill (now a hotel) was sold in 1920.", "The old mill was sold.")
    assert looser == ("the old mill was sold in 1920", "the old mill was sold", False)


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("The talks produced the unpopular Lima treaty.", "The Lima treaty was unpopular."),
        ("The old mill was not sold in 1920.", "The old mill was not sold."),
        ("The old mill may be sold in May.", "The old mill may be sold."),
        ("The mill was sold, which upset the town.", "The sold mill upset the town."),
        ("It was sold to a rich brewer.", "The mill was sold to a rich brewer."),
        ("The old mill was sold to a brewer.", "The old mill was sold to a brewer in Leeds."),
        ("The old mill was sold for a large sum.", "The old mill was sold for a huge sum."),
        ("The mill was built by Ana and sold by Bo.", "The mill was built and sold by Bo."),
    ],
)
def test_a_detail_a_hedged_sentence_or_a_doubtful_rewording_gives_no_claim(premise, hypothesis):
    assert all(each.claim == each.premise for each in found(premise, hypothesis))


@pytest.mark.parametrize(
    "text",
    [
        "The Millers is a Danish drama series.",
        "The price of the mill is the price of the mill.",
        "Eight mills were sold in 1920.",
        "The mill was sold to a English brewer.",
    ],
)
def test_a_sentence_that_would_read_badly_after_that_is_not_used(text):
    assert found(text, "The old mill was sold.") == []


@pytest.mark.parametrize(
    ("text", "deeds"),
    [
        ("She sold the farm in 1920.", ["sell the farm"]),
        ("She sold her farm.", []),
        ("She lost the farm.", []),
        ("It sold a million copies.", []),
    ],
)
def test_a_deed_is_something_that_anyone_could_choose_to_do(text, deeds):
    assert [each.premise for each in found(text, "Rain fell.", "neutral")] == deeds


def test_no_sentence_serves_two_splits(materials):
    splits = defaultdict(set)
    for split, material in materials.items():
        real = [each.rewording for pool in material.real.values() for each in pool]
        for rewording in real + [each for pool in material.written.values() for each in pool]:
            splits[rewording.premise].add(split)
    assert {len(each) for each in splits.values()} == {1}


def test_the_named_set_has_every_kind_and_no_shortcut(monkeypatch):
    tiny = named_sets.locate("tiny", "train")
    monkeypatch.setattr(named_sets, "locate_local", lambda *_: tiny)
    monkeypatch.setattr(named_sets, "locate_mended", lambda *_: tiny)
    monkeypatch.setitem(generator.CLAIMS_OF_A_KIND, Split.TRAIN, 5)
    pairs = list(PairFile(named_sets.locate("assertions", "test")))
    assert {pair.kind.rsplit("_", 1)[0] for pair in pairs} == set(KINDS)
    assert max(score_shortcuts(pairs).balanced_accuracy.values()) < 0.58
