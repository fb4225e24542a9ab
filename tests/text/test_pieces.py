import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformer_support import FAMILIES, POSITIONS, cutter

from lambda_nli.text.pieces import Column, Fate, PairTooLongError, Side, between_words, fates

CUTTERS = {family: cutter(family) for family in FAMILIES}
sentences = st.text("abT5 ,.$'é字😀", min_size=1, max_size=10).filter(str.strip)


def matched_words(pieces):
    sides, values = pieces.table[:, Column.SIDE], pieces.table[:, Column.VALUE]
    return {
        (
            pieces.premise.words[pieces.word_of_piece[i]],
            pieces.hypothesis.words[pieces.word_of_piece[j]],
        )
        for i in np.flatnonzero(sides == Side.PREMISE)
        for j in np.flatnonzero(sides == Side.HYPOTHESIS)
        if values[i] == values[j]
    }


@pytest.mark.parametrize("family", FAMILIES)
def test_pieces_carry_the_values_of_their_words(family):
    pieces = CUTTERS[family].cut("Tom paid 1,200 for three", "3 cost TOM 1200 or 35")
    assert matched_words(pieces) == {("Tom", "TOM"), ("1,200", "1200"), ("three", "3")}


@pytest.mark.parametrize("family", FAMILIES)
@given(sentences, sentences)
def test_every_word_gets_a_mean_of_its_own_sentences_pieces(family, premise, hypothesis):
    pieces = CUTTERS[family].cut(premise, hypothesis)
    sides = pieces.table[:, Column.SIDE]
    scores = np.outer(sides == Side.PREMISE, sides == Side.HYPOTHESIS).astype(np.float32)
    means = between_words(scores, pieces)
    assert means.shape == (len(pieces.premise.words), len(pieces.hypothesis.words))
    assert np.allclose(means, 1)


def test_a_long_pair_is_refused_and_one_at_the_limit_is_whole():
    longest = "a " * (POSITIONS - 4)
    assert len(CUTTERS["bert"].cut(longest, "a").table) == POSITIONS
    assert not CUTTERS["bert"].fits(longest, "a a")
    with pytest.raises(PairTooLongError, match=f"{POSITIONS + 1} word pieces"):
        CUTTERS["bert"].cut(longest, "a a")


@pytest.mark.parametrize("family", ["bert", "roberta"])
def test_a_separator_in_a_sentence_is_only_text(family):
    table = CUTTERS[family].cut("a [SEP] b", "c").table
    inside = table[table[:, Column.SIDE] == Side.PREMISE, Column.PIECE]
    assert CUTTERS[family].tokenizer.token_to_id("[SEP]") not in inside


def test_fates_tell_a_swap_from_a_copy_and_from_a_change():
    in_place = Fate.MATCHED | Fate.LEFT_NEIGHBOUR_KEPT | Fate.RIGHT_NEIGHBOUR_KEPT
    assert fates([1, 2, 3], [1, 2, 3]) == [in_place] * 3
    assert fates([1, 2, 3], [3, 2, 1]) == [Fate.MATCHED | Fate.REORDERED] * 3
    assert fates([1, 2], [1, 4]) == [Fate.MATCHED | Fate.LEFT_NEIGHBOUR_KEPT, 0]
