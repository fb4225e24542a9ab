import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.documents.sentences import split_sentences

PROSE = [
    "Dr. Ruiz of Acme Inc. paid J. K. Smith $3.50 on Jan. 5 at the U.S. embassy in Lima.",
    "She left at 4 p.m.",
    "The number of guests who stayed for dinner with Ana Lindqvist came to 12.",
    "Then Tom asked, “Who pays?”",
    "Nobody knew.",
]


def sentences(text):
    plain, found = split_sentences(text)
    return [" ".join(plain[start:end].split()) for start, end, _ in found]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("width", [*range(44, 100, 5), 1000])
def test_wrapping_changes_nothing(width, ending):
    assert sentences(ending.join(textwrap.wrap(" ".join(PROSE), width))) == PROSE


@pytest.mark.parametrize(
    "text",
    [
        "Ada paid Tom\nBo left",
        "- Ada paid Tom\n- Bo left",
        "1. Ada paid\n   Tom\n2. Bo left",
        "• Ada paid Tom\n\n\n* [x] Bo left\n",
        "> Ada paid Tom\n>\n> Bo left",
        "\ufeff**Ada** paid [Tom](https://example.org/a.b) [1]\n\n---\n`Bo` _left_",
        "<p>Ada paid <b>Tom</b></p>\n<p>Bo left</p>",
        "```text\nAda paid Tom\n```\nBo left",
    ],
)
def test_lists_and_markup(text):
    assert sentences(text) == ["Ada paid Tom", "Bo left"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ada paid tom\nbo left", ["ada paid tom", "bo left"]),
        ("Results\nSales rose.", ["Results", "Sales rose."]),
        (
            "-4 is cold, 2 * 3 * 4 is 24, and a_b_c < d.",
            ["-4 is cold, 2 * 3 * 4 is 24, and a_b_c < d."],
        ),
        ("| Name | Gift |\n| --- | --- |\n| Ada | $40 |", ["Name ; Gift", "Ada ; $40"]),
        ("The count rose to\n12. Then it fell.", ["The count rose to 12.", "Then it fell."]),
        ("Zoë 😀 came. 他来了。", ["Zoë 😀 came.", "他来了。"]),
        ("Bo won. 😀\n\n😀", ["Bo won. 😀", "😀"]),
        (" \n...\n", []),
    ],
)
def test_hard_cases(text, expected):
    assert sentences(text) == expected


def test_headings_are_marked():
    found = split_sentences("# Gifts\nAda gave $4.\n\nCosts\n=====\nIt was dear.\n---").sentences
    assert [sentence.is_heading for sentence in found] == [True, False, True, False]


@given(st.lists(st.sampled_from([*'Q. ,!?"“(|*#>-_\n\r\t\u2028\x85é😀', "Dr.", "Qz", "\n\n"])))
def test_every_word_is_in_exactly_one_sentence(parts):
    text = "".join(parts)
    plain, found = split_sentences(text)
    assert len(plain) == len(text)
    edges = [edge for start, end, _ in found for edge in (start, end)]
    assert edges == sorted(edges)
    assert sum(plain[start:end].count("Q") for start, end, _ in found) == text.count("Q")
