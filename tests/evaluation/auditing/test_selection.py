from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.evaluation.auditing.candidates import Candidate
from lambda_nli.evaluation.auditing.selection import balanced_pairs
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.templates import GeneratedPair

LABELS = {
    "roles_switched": Label.CONTRADICTION,
    "numbers_traded": Label.CONTRADICTION,
    "passive": Label.ENTAILMENT,
    "cleft": Label.ENTAILMENT,
}


def candidate(kind, sentence, filling=0):
    pair = GeneratedPair(f"{sentence} {filling}", kind, Kind(kind, LABELS[kind]))
    return Candidate(pair, kind, str(sentence), "notes")


@given(st.lists(st.builds(candidate, st.sampled_from(list(LABELS)), *[st.integers(0, 4)] * 2)))
def test_any_candidates_give_as_many_balanced_pairs_as_they_can(candidates):
    pairs = balanced_pairs(candidates, seed=0)
    fillings = Counter((each.kind, each.sentence) for each in set(candidates))
    room = [
        sum(min(count, 3) for (kind, _), count in fillings.items() if LABELS[kind] is label)
        for label in (Label.ENTAILMENT, Label.CONTRADICTION)
    ]
    assert sum(pair.label == "entailment" for pair in pairs) == len(pairs) / 2 == min(room)
    assert len({(pair.premise, pair.hypothesis) for pair in pairs}) == len(pairs)


def test_a_long_text_is_capped_and_sampled_to_its_end():
    kinds = "roles_switched", "passive"
    many = (candidate(k, n, filling) for n in range(1000) for k in kinds for filling in range(3))
    pairs = balanced_pairs(many, seed=0)
    assert Counter(pair.kind for pair in pairs) == dict.fromkeys(kinds, 70)
    sentences = {(pair.kind, int(pair.premise.split()[0])) for pair in pairs}
    assert len(sentences) == 140
    assert 40 < sum(number >= 500 for _, number in sentences) < 100


def test_a_rare_kind_is_not_crowded_out():
    common = [candidate(kind, n) for n in range(40) for kind in ("roles_switched", "passive")]
    pairs = balanced_pairs([*common, candidate("numbers_traded", 99)], seed=0)
    kinds = Counter(pair.kind for pair in pairs)
    assert kinds == {"numbers_traded": 1, "roles_switched": 39, "passive": 40}
