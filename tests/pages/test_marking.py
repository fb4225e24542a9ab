from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.pages.marking import Mark, marked_lines, marked_words, segments

MARKS = st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)).map(lambda s: Mark(*sorted(s))))


@given(st.text(min_size=12), MARKS)
def test_segments_hold_the_text_once(text, marks):
    assert "".join(segment.text for segment in segments(text, marks)) == text


def marked_letters(parts):
    assert all(part.text for part in parts)
    return [(each, bool(part.mark)) for part in parts for each in "".join(part.text.split())]


@given(st.text("ab- \t\n\xa0", min_size=12), MARKS, st.integers(1, 8))
def test_lines_keep_each_letter_in_its_mark(text, marks, width):
    marks = [mark for mark in marks if mark.start < mark.end]
    lines = list(marked_lines(text, marks, width))
    assert all(sum(len(part.text) for part in line) <= width for line in lines)
    wrapped = [part for line in lines for part in line]
    assert marked_letters(wrapped) == marked_letters(list(segments(text, marks)))


def test_a_models_own_words_are_found_in_the_marks():
    text = "“Zoe\u0308”  paid 40 and $40."
    words = ["@@NULL@@", "“", "Zoë", "”", "paid", "40", "and", "$40", "."]
    assert marked_words(text, [Mark(1, 5), Mark(20, 23)], words) == {2, 7}
