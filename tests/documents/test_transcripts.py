import json

import pytest
from source_support import excerpts, units, wordings

from lambda_nli.documents.units import UnitKind

MESSAGES = [
    {"speaker": "Ada", "text": "I owe you $5."},
    {"speaker": "Tom", "text": "You have my card."},
]


@pytest.mark.parametrize(
    "text",
    [
        "Ada: I owe you $5.\nTom: You have my card.",
        "ADA: I owe you $5.\n\nTOM: You have my card.",
        "**Ada:** I owe you $5.\n\n**Tom:** You have my card.",
        "- Ada: I owe you $5.\n- Tom: You have my card.",
        "Ada:\nI owe you $5.\n\nTom:\nYou have my card.",
        "Ada: I owe you $5. Tom: You have my card.",
        "<ada> I owe you $5.\n<tom> You have my card.",
        "1\n00:00:01,000 --> 00:00:02,000\nAda: I owe\n\n2\n00:00:02,000 --> 00:00:03,000\nyou $5."
        "\n\n3\n00:00:04,000 --> 00:00:05,000\nTom: You have my card.\n",
        "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ada>I owe you $5.</v>\n\n"
        "00:03.000 --> 00:04.000\n<v Tom>You have my card.</v>\n",
        json.dumps(MESSAGES),
        json.dumps({"messages": MESSAGES}, indent=2),
        "\n".join(map(json.dumps, MESSAGES)),
    ],
)
def test_i_and_you_are_the_speaker_and_the_listener(text):
    assert wordings(text) == ["Ada: Ada owes Tom $5.", "Tom: Ada has Tom's card."]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("I'm late and I've paid.", "Ada is late and Ada has paid."),
        ("I don't usually eat.", "Ada doesn't usually eat."),
        ("Do you have it?", "Does Tom have it?"),
        ("I'd left.", "Ada had left."),
        ("Thank you.", "Thank you."),
        ('Bo said "I quit" to me.', 'Bo said "I quit" to Ada.'),
        ("My book is on World War I.", "Ada's book is on World War I."),
        ("I work in a mine.", "Ada works in a mine."),
    ],
)
def test_third_person(said, expected):
    assert wordings(f"Tom: I am here.\nAda: {said}")[1] == f"Ada: {expected}"


def test_among_three_you_is_only_the_one_who_is_named():
    text = "Ada: I fixed it.\nTom: You did not.\nIngrid: Thanks Ada, you did."
    assert wordings(text)[1:] == ["Tom: You did not.", "Ingrid: Thanks Ada, Ada did."]


def test_a_chat_with_no_full_stops():
    assert wordings("Mark: I bought it\nRose: what for\nMark: for you") == [
        "Mark: Mark bought it",
        "Rose: what for",
        "Mark: for Rose",
    ]


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("[10:02] Ada: ", "Ada (10:02)"),
        ("Ada (CEO): ", "Ada (CEO)"),
        ("Ada  10:02 AM\n", "Ada (10:02 AM)"),
    ],
)
def test_the_time_and_the_role_are_kept(label, shown):
    text = f"{label}I resign.\n\nTom: I stay."
    assert wordings(text)[0] == f"{shown}: Ada resigns."
    assert excerpts(text)[0].text == f"{label}I resign."


@pytest.mark.parametrize("text", ["Ada: Did you pay?\nTom: No.", "Q: Did you pay?\nA: No."])
def test_a_question_is_read_with_its_answer(text):
    question, answer = units(text)
    assert question.kind is UnitKind.QUESTION
    assert answer.context == (question,)


@pytest.mark.parametrize(
    "lines",
    [
        ["Note: I may be wrong.", "Warning: you must not run."],
        ["Carbs: 12 g.", "Fibre: 4 g.", "Carbs: 9 g.", "It is dense."],
        ["Three Methods: You can ring.", "You can write."],
    ],
)
def test_other_labels_are_not_speakers(lines):
    assert wordings("\n".join(lines)) == lines


def test_a_quoted_line_does_not_take_over_an_article():
    assert wordings("Ada: I resign.\n\nI heard it on Monday.")[1] == "I heard it on Monday."
