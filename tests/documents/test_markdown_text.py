import pytest
from source_support import excerpts, in_context, units, wordings

from lambda_nli.documents.source import read_answer
from lambda_nli.documents.units import UnitKind


def test_a_sentence_has_its_own_headings_alone():
    text = "# Doses\n## Adults\n400 mg\n## Children\n100 mg\n\nGive it with water."
    assert in_context(text) == [
        "Doses",
        "Doses / Adults",
        "Doses / Adults / 400 mg",
        "Doses / Children",
        "Doses / Children / 100 mg",
        "Doses / Children / Give it with water.",
    ]
    assert len({unit.section for unit in units(text)}) == 3


def test_headings_are_marked():
    found = units(
        "# Gifts\nAda gave $4.\n\nCosts\n=====\nIt was dear.\n---\n**Fees**\nNone are due."
    )
    assert [unit.kind is UnitKind.HEADING for unit in found] == [True, False] * 3


@pytest.mark.parametrize(
    "text",
    [
        "- Ada paid Tom\n- Bo left",
        "1. Ada paid\n   Tom\n2. Bo left",
        "• Ada paid Tom\n\n\n* [x] Bo left\n",
        "> Ada paid Tom\n>\n> Bo left",
        "\ufeff**Ada** paid [Tom](https://example.org/a.b) [1]\n\n---\n`Bo` _left_",
        "<p>Ada paid <b>Tom</b></p>\n<p>Bo left</p>",
        "```text\nAda paid Tom\n```\nBo left",
        "Ada paid ~~Eve~~ Tom\n\n<!-- Eve\n\nleft -->\n\nBo <del>came</del> left",
        "```- Ada paid Tom\nBo left",
        "Ada paid Tom[^a]\n\n[^a]: Bo left",
        "Ada paid [Tom][t]\n\nBo&nbsp;l&#101;ft\n\n[t]: https://example.org",
    ],
)
def test_markup_is_left_out(text):
    assert wordings(text) == ["Ada paid Tom", "Bo left"]


@pytest.mark.parametrize(
    "text",
    [
        "The interval was [12, 18].",
        "> 50 people came.",
        "It holds 2**10 bytes, or 2**13 bits.",
        "Use List<String> if a<b and c>d.",
        "1990. That was the year.",
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert " ".join(wordings(text)) == text


def test_an_unticked_task_is_not_a_fact():
    assert wordings("- [ ] Invoice paid\n- [x] Room booked") == [
        "Not done: Invoice paid",
        "Room booked",
    ]


def test_items_have_their_lead_in_and_their_parent():
    assert in_context("Side effects:\n- nausea\n  - mild\n- rash\n\nAsk a doctor.") == [
        "Side effects:",
        "Side effects: / nausea",
        "Side effects: / nausea / mild",
        "Side effects: / rash",
        "Ask a doctor.",
    ]


def test_evidence_is_the_text_as_written():
    first, second = excerpts("**Ada** paid AT&amp;T.\r\n\r\n- Bo left.")
    assert (first.text, first.line) == ("**Ada** paid AT&amp;T.", 1)
    assert (second.text, second.line) == ("Bo left.", 3)


def test_fenced_data_is_read_in_a_source_and_is_code_in_an_answer():
    text = '```json\n{"price": 5}\n```\n\n```python\nprice = 6\n```'
    assert [unit.kind for unit in units(text)] == [UnitKind.FIELD, UnitKind.CODE]
    assert [unit.kind for unit in read_answer(text).units] == [UnitKind.CODE] * 2
