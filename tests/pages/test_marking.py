from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.pages.marking import Mark, marked_words, segments

MARKS = st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)).map(lambda s: Mark(*sorted(s))))


@given(st.text(min_size=12), MARKS)
def test_segments_hold_the_text_once(text, marks):
    assert "".join(segment.text for segment in segments(text, marks)) == text


def test_a_models_own_words_are_found_in_the_marks():
    text = "“Zoe\u0308”  paid 40 and $40."
    words = ["@@NULL@@", "“", "Zoë", "”", "paid", "40", "and", "$40", "."]
    assert marked_words(text, [Mark(1, 5), Mark(20, 23)], words) == {2, 7}
