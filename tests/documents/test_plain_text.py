import textwrap

import pytest
from source_support import in_context, units, wordings

from lambda_nli.documents.units import UnitKind

PROSE = [
    "Dr. Ruiz of Acme Inc. paid J. K. Smith $3.50 on Jan. 5 at the U.S. embassy in Lima.",
    "She left at 4 p.m.",
    "The number of guests who stayed for dinner with Ana Lindqvist came to 12.",
    "Then Tom asked, “Who pays?”",
    "Nobody knew.",
]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("width", [*range(44, 100, 5), 1000])
def test_wrapping_changes_nothing(width, ending):
    assert wordings(ending.join(textwrap.wrap(" ".join(PROSE), width))) == PROSE


@pytest.mark.parametrize(
    "sentences",
    [
        ["It holds approx. 900 litres."],
        ["It weighs 300 g.", "It is red."],
        ["Heat it to 400° F.", "Whisk the eggs."],
        ["Go to www.shop.fr.", "Pick a size."],
        ["Kale has vitamin K.", "Rice has none."],
        ["It opened in May.", "Ada fell ill.", "Bo said no.", "Shop No. 5 closed."],
        ["In 1961 C. Lewis wrote it."],
        ["See Fig. 3 and Smith et al. (2019) for more."],
        ["-4 is cold, 2 * 3 * 4 is 24, and a_b_c < d."],
        ["Zoë 😀 came.", "他来了。"],
        ["Bo won. 😀"],
        ['The "quote is never closed.', "The next sentence is its own."],
    ],
)
def test_sentence_ends(sentences):
    assert wordings(" ".join(sentences)) == sentences


@pytest.mark.parametrize(("opening", "closing"), ['""', "“”", "''", "()"])
def test_a_long_quotation_is_split(opening, closing):
    sentences = [f"We opened shop number {number} in the spring." for number in range(12)]
    sentences[0], sentences[-1] = opening + sentences[0], sentences[-1] + closing
    assert wordings(" ".join([*sentences, "Ada left."])) == [*sentences, "Ada left."]


def test_no_sentence_is_cut_where_the_splitter_moves_its_window():
    sentences = [f"Shop number {number} of Dr. Ruiz opened in May." for number in range(400)]
    assert wordings(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada paid Tom\nBo left", ["Ada paid Tom", "Bo left"]),
        ("Ada paid for it\nBo left.", ["Ada paid for it", "Bo left."]),
        ("\x1b[32mAda paid\x1b[0m Tom.", ["Ada paid Tom."]),
        ("It weighs approx.\n300 g.", ["It weighs approx. 300 g."]),
        ("ada paid tom\nbo left", ["ada paid tom", "bo left"]),
        ("The count rose to\n12. Then it fell.", ["The count rose to 12.", "Then it fell."]),
        ("Bo won. 😀\n\n😀", ["Bo won. 😀", "😀"]),
        ("Sales rose [3]. The range is [12, 18].", ["Sales rose.", "The range is [12, 18]."]),
        (
            "Go.  We left\nDo.  We came\nRun.  We ran",
            ["Go.", "We left", "Do.", "We came", "Run.", "We ran"],
        ),
    ],
)
def test_lines(text, expected):
    assert wordings(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Adults\nTake 400 mg.\n\nChildren\nTake 100 mg.",
        "Adults\nTake 400 mg.\nChildren\nTake 100 mg.",
        "1. Adults\n\nTake 400 mg.\n\n2. Children\n\nTake 100 mg.",
        "Adults\n400 mg\nChildren\n100 mg",
    ],
)
def test_a_bare_title_heads_its_own_section(text):
    _, adults, _, children = units(text)
    assert [unit.wording.text for unit in adults.context] == ["Adults"]
    assert [unit.wording.text for unit in children.context] == ["Children"]
    assert adults.section != children.section


def test_a_title_over_another_covers_the_whole():
    text = "DOSES\n\n1. Adults\n\nTake 400 mg.\n\n2. Children\n\nTake 100 mg."
    assert in_context(text)[-1] == "DOSES / Children / Take 100 mg."


def test_a_question_is_the_context_of_its_answer():
    question, answer = units("Did the plant close in 1990? No, it is still open.")
    assert question.kind is UnitKind.QUESTION
    assert answer.context == (question,)


def test_passage_labels_part_and_number_the_text():
    first, second = units("passage 1:Ada left.\n\npassage 2: Bo came.")
    assert (first.wording.text, first.passage_number) == ("Ada left.", 1)
    assert (second.wording.text, second.passage_number) == ("Bo came.", 2)
    assert first.section != second.section
