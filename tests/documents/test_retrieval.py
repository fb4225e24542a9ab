import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from verify_support import filler

from lambda_nli.documents.index import Index, windows
from lambda_nli.documents.retrieval import MAX_CANDIDATES, WIDE_PASSAGE_CHARS, Search
from lambda_nli.documents.source import read_source
from lambda_nli.documents.units import Unit, Wording


def search(source, claim, vectors=None):
    return Search(Index(read_source(source), vectors), claim)


def candidates(source, claim, vectors=None):
    passages = search(source, claim, vectors).candidates()
    return [[excerpt.text for excerpt in passage.evidence(claim)] for passage in passages]


@pytest.mark.parametrize(
    ("sentence", "claim"),
    [
        ("The council approves twelve permits.", "Permits were approved."),
        ("They counted two million.", "It was 2,000,000."),
        ("Ada repaired the harbour wall in 2019.", "Omar repaired the harbour wall in 2021."),
    ],
)
def test_other_forms_and_altered_values_still_find_their_sentence(sentence, claim):
    assert candidates(f"{filler(50)} {sentence} {filler(50)}", claim)[0] == [sentence]


def test_word_order_breaks_a_tie():
    source = "Tom paid Ada. " * 20 + "Ada paid Tom. " + "Tom paid Ada. " * 20
    found = candidates(source, "Ada paid Tom.")
    assert found[0] == ["Ada paid Tom."] and len(found) <= MAX_CANDIDATES


def test_a_pronoun_brings_the_sentence_before_it():
    pair = ["Ada designed it.", "She hired a builder from Lima."]
    assert pair in candidates(" ".join([filler(30), *pair, filler(30)]), "Ada hired a builder.")


def test_two_sentences_far_apart_are_read_together():
    source = f"Ada designed the bridge. {filler(50)} Tom painted the railings."
    found = candidates(source, "Ada designed the bridge and Tom painted the railings.")
    assert ["Ada designed the bridge.", "Tom painted the railings."] in found
    assert ["Ada designed the bridge.", "Tom painted the railings."] not in candidates(
        source, "Ada painted the railings."
    )


def test_a_related_word_finds_a_sentence_that_shares_none():
    def vectors(words):
        return np.array([[1, 0] if word in ("died", "deaths") else [0, 0] for word in words], "f")

    source, found = f"{filler(30)} There were no deaths.", ["There were no deaths."]
    assert found not in candidates(source, "Nobody died.")
    assert candidates(source, "Nobody died.", vectors)[0] == found


@given(st.lists(st.sampled_from(["a", "word ", " ", "x" * 90]), max_size=60), st.integers(60, 200))
def test_windows_overlap_and_leave_nothing_out(parts, size):
    text = f"a{''.join(parts)}z"
    whole = Unit(0, len(text), Wording.verbatim(text, 0, len(text)))
    found = [(unit.start, unit.end) for unit in windows(whole, size)]
    assert all(end - start <= size for start, end in found)
    for at in range(len(text)):
        phrase = text[at : at + size // 4].strip()
        assert any(phrase in text[start:end] for start, end in found)


def test_a_wide_passage_has_every_part_of_the_claim_in_the_order_of_the_source():
    facts = ["Tom painted the railings.", "Ada designed the bridge.", "The fee was $40."]
    claim = "Ada designed the bridge, whose railings Tom painted for a fee of $40."
    wide = search(f" {filler(60)} ".join(facts), claim).wide()
    assert len(wide.text) <= WIDE_PASSAGE_CHARS and "Crate" in wide.text
    assert [excerpt.text for excerpt in wide.evidence(claim)] == facts


def test_a_wide_passage_of_a_short_source_is_all_of_it():
    source = "Ada came in. It was late. Tom had gone."
    assert search(source, "Nobody was home.").wide().text == source


def test_a_wide_passage_keeps_out_of_a_section_that_the_claim_does_not_name():
    source = "## Adults\nThe dose is 400 mg.\n\n## Children\nThe dose is 100 mg."
    wide = search(source, "The dose for children is 400 mg.").wide()
    assert "100 mg" in wide.text and "400" not in wide.text
