import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.text.features import word_features
from lambda_nli.text.shapes import Shape

PIECES = st.sampled_from(
    [
        *" .,-'’$:/",
        "1",
        "000",
        "two",
        "hundred",
        "and",
        "point",
        "minus",
        "th",
        "Mar",
        "n't",
        "é",
        "٣",
    ]
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ada's dog doesn't bite.", "Ada 's dog does n't bite ."),
        ("“Dr. O’Brien paid $1,200.50.”", '" Dr. O\'Brien paid $ 1,200.50 . "'),
        ("A 5-year-old (-3) met Jan.", "A 5 - year - old ( -3 ) met Jan ."),
        ("The U.S.'s H5N1 👍 हिन्दी", "The U.S. 's H5N1 👍 हिन्दी"),
        ("hy\u00adphen", "hyphen"),
    ],
)
def test_words(text, words):
    assert word_features(text).words == words.split()


def test_decomposed_accents_give_the_same_words():
    text = "Zoë's café"
    assert word_features(unicodedata.normalize("NFD", text)).words == word_features(text).words


def test_shapes():
    shapes = word_features("Then NASA paid Ada three in March 2019 , 北京").shapes
    wanted = "OPENING UPPER LOWER CAPITALISED NUMBER LOWER CALENDAR YEAR PUNCTUATION OTHER"
    assert [Shape(shape).name for shape in shapes] == wanted.split()


@given(
    st.text(min_size=1)
    | st.lists(PIECES, min_size=1).map("".join)
    | st.lists(PIECES, min_size=1).map(" ".join)
)
def test_any_text_gives_ordered_spans_that_lose_no_letter_or_digit(text):
    words, spans, values, shapes = word_features(text)
    assert len(words) == len(spans) == len(values) == len(shapes) > 0
    assert Shape.PADDING not in shapes
    ends = [offset for span in spans for offset in span]
    assert ends == sorted(ends)
    covered = "".join(text[start:end] for start, end in spans)
    assert list(filter(str.isalnum, covered)) == list(filter(str.isalnum, text))
