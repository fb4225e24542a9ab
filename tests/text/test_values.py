import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.text.english.numbers import SPELLED
from lambda_nli.text.features import word_features
from lambda_nli.text.tagger import Tagger
from lambda_nli.text.values import value_keys

SAME = [
    ("3", "three"),
    ("1,200", "1200"),
    ("1,200", "twelve hundred"),
    ("2 million", "2,000,000"),
    ("2.5 billion", "2500000000"),
    ("two hundred and five", "205"),
    ("twenty-one", "21"),
    ("a dozen", "12"),
    ("3.50", "3.5"),
    ("minus four", "−4"),
    ("third", "3rd"),
    ("$5m", "five million dollars"),
    ("40%", "forty per cent"),
    ("Jan. 5th", "January 5"),
    ("Sat 3 Mar", "Saturday 3 March"),
    ("U.S.", "US"),
    ("JOSÉ", "jose"),
    ("Łódź", "Lodz"),
    ("O’Brien", "O'Brien"),
]
DIFFERENT = [
    ("3.5", "35"),
    ("-4", "4"),
    ("1,200", "1.200"),
    ("2 million", "2"),
    ("2 million", "2 billion"),
    ("5m", "5000000"),
    ("third", "three"),
    ("3:30", "330"),
    ("sun", "Sunday"),
    ("Robert", "Roberts"),
    ("1" * 40, "1" * 39 + "2"),
    ("का", "की"),
]


def values(text):
    return set(word_features(text).values)


@pytest.mark.parametrize(("first", "second"), SAME)
def test_spellings_of_one_value_match(first, second):
    assert values(first) == values(second)


@pytest.mark.parametrize(("first", "second"), DIFFERENT)
def test_other_values_do_not(first, second):
    assert not values(first) & values(second)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ada's", {"ada"}),
        ("James’ dog", {"james"}),
        ("pages 3-4", {"3", "4"}),
        ("between one hundred and fifty", {"100", "50"}),
        ("one hundred and two hundred", {"100", "200"}),
        ("twenty and five", {"20", "5"}),
        ("on 2019-03-05", {"2019", "march", "5"}),
    ],
)
def test_a_phrase_holds_these_values(text, wanted):
    assert wanted <= values(text)


def test_spacys_tokens_get_the_same_values():
    text = "On Jan. 5 Zoë's twenty-one shops lost 2 million, or -4 percent."
    [tagged] = Tagger().tag([text])
    assert set(value_keys(tagged.words)) == values(text)


@given(st.integers(1, 99), st.integers(1, 99))
def test_words_and_digits_agree(thousands, units):
    number = 1000 * thousands + units
    spelled = f"{SPELLED[thousands]} thousand and {SPELLED[units]}"
    assert values(spelled) == values(f"{number:,}") == {str(number)}
