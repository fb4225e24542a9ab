import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import COPY, Label
from lambda_nli.generators.role_switched.clauses import Clause, Party, Tense
from lambda_nli.generators.role_switched.controls import control_pairs
from lambda_nli.generators.role_switched.edits import EDITS, Scene
from lambda_nli.generators.role_switched.kinds import KINDS
from lambda_nli.generators.role_switched.parties import Cast
from lambda_nli.generators.splits import Split

ANA, BO, CY = Party("Ana"), Party("Bo"), Party("Cy")
NAME = r"(?:Ana|Bo|Cy)"
GROUP = rf"{NAME}(?: and {NAME})?"
ASIDE = r"(?:, who [^,]+,)?"
# Every way of saying who hired whom, written independently of the edits.
READINGS = [
    rf"(?P<y>{NAME}) was hired by (?P<x>{NAME})",
    rf"(?P<y>{NAME})(?: that|, whom) (?P<x>{NAME}) hired",
    rf"(?P<x>{GROUP})(?:,? who|{ASIDE}) hired (?P<y>{GROUP})",
]


def who_hired_whom(text):
    match = next(filter(None, (re.search(reading, text) for reading in READINGS)))
    return set(match["x"].split(" and ")), set(match["y"].split(" and "))


def pairs_of(clause, seeds):
    return [
        pair
        for seed in seeds
        for pair in control_pairs(clause, Cast.NAMES, Fillers(Split.TEST, random.Random(seed)))
    ]


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit.name)
@given(seed=st.integers())
def test_an_edit_keeps_the_roles_unless_they_are_switched(edit, seed):
    scene = Scene(Clause("hire"), ANA, BO, CY, Fillers(Split.TRAIN, random.Random(seed)))
    premise, wording = edit.apply(scene)
    assert premise != wording(ANA, BO)
    assert who_hired_whom(premise) == who_hired_whom(wording(ANA, BO))
    hirers, hired = who_hired_whom(wording(BO, ANA))
    assert "Bo" in hirers and "Ana" in hired


@given(
    seed=st.integers(),
    verb=st.sampled_from(["hire", "admire", "marry", "resemble"]),
    tense=st.sampled_from(Tense),
)
def test_only_a_copy_equals_its_premise_and_sentences_are_tidy(seed, verb, tense):
    for pair in pairs_of(Clause(verb, tense=tense), [seed]):
        assert (pair.premise == pair.hypothesis) == (pair.kind is COPY)
        for text in (pair.premise, pair.hypothesis):
            assert text[0].isupper() and text.endswith(".") and not re.search(r"  | [,.]|,\.", text)


def test_a_bare_swap_of_a_symmetric_verb_is_always_entailed():
    pairs = pairs_of(Clause("marry"), range(5))
    swaps = [
        pair
        for pair in pairs
        if pair.premise[:-1].split(" married ") == pair.hypothesis[:-1].split(" married ")[::-1]
    ]
    assert {pair.kind.label for pair in swaps} == {Label.ENTAILMENT}


def test_every_kind_occurs_and_the_labels_are_balanced():
    pairs = pairs_of(Clause("hire"), range(60)) + pairs_of(Clause("argue", "with"), range(3))
    counts = Counter(pair.kind for pair in pairs)
    entailed = sum(count for kind, count in counts.items() if kind.label is Label.ENTAILMENT)
    assert set(counts) == set(KINDS)
    assert 0.45 < entailed / len(pairs) < 0.55
    assert counts[COPY] < 0.1 * entailed
