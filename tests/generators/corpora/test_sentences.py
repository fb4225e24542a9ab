import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.generators.corpora.sentences import entities_from_iob


@pytest.mark.parametrize(
    "tags",
    [
        "I-PER I-PER B-PER O I-LOC",
        "B-PER I-PER B-PER O B-LOC",
        "B-PER E-PER S-PER O S-LOC",
        "B-person L-person U-person O U-location",
    ],
)
def test_every_tagging_scheme_gives_the_same_entities(tags):
    found = [(e.start, e.end, e.type) for e in entities_from_iob(tags.split())]
    assert found == [(0, 2, "person"), (2, 3, "person"), (4, 5, "place")]


@given(st.lists(st.sampled_from(["O", "B-PER", "I-PER", "E-PER", "I-LOC", "S-LOC"])))
def test_entities_cover_each_tagged_word_once(tags):
    covered = [i for entity in entities_from_iob(tags) for i in range(entity.start, entity.end)]
    assert covered == [i for i, tag in enumerate(tags) if tag != "O"]
