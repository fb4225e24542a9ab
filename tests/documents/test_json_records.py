import json

import pytest
from source_support import excerpts, in_context, units, wordings, written

from lambda_nli.documents.units import UnitKind
from lambda_nli.errors import InputError


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ({"unit_price": 19.5}, "The unit price is 19.5."),
        ({"tags": ["red", "small"]}, "The tags are red, small."),
        ({"votes": [1, None, True]}, "The votes are 1, not known, true."),
        ({"OutdoorSeating": True}, "It has outdoor seating."),
        ({"attributes": {"WiFi": "no"}}, "It does not have WiFi."),
        ({"in_stock": False}, "It is not in stock."),
        ({"is_active": True}, "It is active."),
        ({"ships_abroad": False}, "It does not ship abroad."),
        ({"dogs_allowed": False}, "The dogs are not allowed."),
        ({"items": [{"gift_wrap": True}]}, "The item has gift wrap."),
        ({"music": None}, "The music is not known."),
        ({"closed_at": None}, "Closed at: not known."),
        ({"closed_at": "2024-05-09"}, "It was closed on May 9, 2024."),
        ({"founded": 1990}, "Founded: 1990."),
        ({"country": "NO"}, "The country is NO."),
        ({"answer": False}, "Answer: no."),
        ({"Do you smoke?": False}, "Do you smoke? no."),
        ({"revenue": {"2022": 4}}, "The revenue in 2022 is 4."),
        ({"New York": {"New cases": 5}}, "New York's new cases are 5."),
        ({"shift": "9:30-17:00"}, "The shift is 9:30-17:00 (9:30 AM to 5:00 PM)."),
        ({"shift": "9:30-5:00"}, "The shift is 9:30-5:00."),
        ({"pro": {"limits": {"disk": {"size": 9}}}}, "The pro limits disk size is 9."),
        ({"price": "<del>$9</del> &euro;4"}, "The price is €4."),
        ({"pattern": "*.py or _a_"}, "The pattern is *.py or _a_."),
        ({"city": "Zürich 😀"}, "The city is Zürich 😀."),
    ],
)
def test_wording(record, expected):
    assert wordings(json.dumps(record)) == [expected]
    assert wordings(repr(record)) == [expected]


PEOPLE = [{"age": 36, "name": "Ada"}, {"age": 41, "name": "Bo"}]


@pytest.mark.parametrize("text", [json.dumps(PEOPLE), "\n".join(map(json.dumps, PEOPLE))])
def test_a_value_has_its_own_record(text):
    assert in_context(text)[::2] == [
        "The name is Ada. / The age is 36.",
        "The name is Bo. / The age is 41.",
    ]
    assert len({unit.section for unit in units(text)}) == 2


def test_a_record_with_no_name_is_known_by_its_id_and_first_words():
    assert in_context('{"id": 2, "group": "children", "dose": 100}')[-1] == (
        "The id is 2. / The group is children. / The dose is 100."
    )


def test_records_under_keys_are_not_neighbours():
    ada, bo = units('{"Ada": {"age": 36}, "Bo": {"age": 41}}')
    assert ada.section != bo.section


def test_prose_is_split_and_its_evidence_keeps_its_escapes():
    text = json.dumps({"note": "The café is shut today.\n\nRing the bell."})
    assert wordings(text) == ["Note: The café is shut today.", "Note: Ring the bell."]
    assert excerpts(text)[0].text == r"The caf\u00e9 is shut today."


def test_a_question_is_read_with_its_answer():
    question, answer = units('{"question": "Do you ship to Norway?", "answer": "No"}')
    assert (question.kind, question.wording.text) == (UnitKind.QUESTION, "Do you ship to Norway?")
    assert (answer.wording.text, answer.context) == ("No", (question,))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1}\n{"a": }\n', "2.*not valid JSON"),
        ("[" * 200 + "]" * 200, "Nested more than 100"),
        ("[" * 100_000, "Nested more than 100"),
    ],
    ids=["broken", "deep", "deeper"],
)
def test_a_broken_file_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"a\.jsonl.*{message}"):
        units(written(tmp_path / "a.jsonl", text))
