"""The word lists may grow, but what stored models are given may not change."""

import pytest

from lambda_nli.text.english.dates import NAME_OF_ABBREVIATION
from lambda_nli.text.english.numbers import MAGNITUDES
from lambda_nli.text.english.titles import TITLES
from lambda_nli.text.english.units import CURRENCY_SIGNS, SIGN_OF_CURRENCY
from lambda_nli.text.values import value_keys
from lambda_nli.text.words import split_words


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (TITLES, "col dr gen gov lt mr mrs ms prof rep sen"),
        (NAME_OF_ABBREVIATION, "apr aug dec feb jan jul jun mar nov oct sep sept"),
    ],
)
def test_the_abbreviations_that_keep_their_full_stop(words, expected):
    kept = [word for word in words if split_words(f"{word.title()}. Lund")[0][0].endswith(".")]
    assert sorted(kept) == expected.split()


def test_the_signs_after_which_m_is_a_million():
    signs = {sign for sign in CURRENCY_SIGNS if value_keys([sign, "5", "m"])[1] == "5000000"}
    assert signs == set("$€£¥")


def test_the_words_that_have_another_value():
    words = [*SIGN_OF_CURRENCY, *MAGNITUDES, *NAME_OF_ABBREVIATION]
    expected = """
        apr aug billion dec dollar dollars dozen euro euros feb fri hundred jan jul jun million mon
        nov oct sep sept thousand thu thur thurs trillion tue tues
    """
    assert sorted(word for word in words if value_keys([word]) != [word]) == expected.split()
