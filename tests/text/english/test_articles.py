import pytest

from lambda_nli.text.english.articles import indefinite_article


@pytest.mark.parametrize(
    "phrase",
    [
        "an Oslo", "an Édouard", "an hour", "an Uzbekistan", "an Utrecht", "an 80", "an 11",
        "an 18,000", "an 1850", "an FBI", "a Lima", "a Ukraine", "a Uganda", "a Uruguay",
        "a European", "a Unilever", "a one", "a 110", "a 1,100", "a UN",
    ],
)  # fmt: skip
def test_follows_the_sound(phrase):
    article, word = phrase.split()
    assert indefinite_article(word) == article
