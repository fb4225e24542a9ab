"""What holds for any source. "Qz" and a number is a word that can be traced."""

import csv
import io
import json
import random
import re

import pytest
from source_support import in_context, wordings, written

from lambda_nli.documents.source import read_source

_TRACED = re.compile(r"Qz\d+")
PLAIN = [*'. ,!?"“(|*#>-_:\n\r\t\u2028\x85é😀', " ", " ", "Dr.", "\n\n", "1. ", "  ", "\n    "]
MARKUP = [*PLAIN, *"[]`\\={}'&;", "**", "\n```\n", "\n|-|-|\n", "&amp;", "<b>", "</b>", "<br>"]
TAGS = "p div li ul table tr td th h2 b pre dl dt dd section a caption"
HTML = [" ", ". ", "\n", "&lt;", *(f"<{end}{tag}>" for tag in TAGS.split() for end in ("", "/"))]


def soup(seed, parts):
    pick = random.Random(seed)
    words = (f" Qz{at} " if pick.random() < 0.3 else pick.choice(parts) for at in range(40))
    return "".join(words) + "\n\nQz99"


def assert_offsets(source):
    """Each word of a unit points at itself in the text."""
    for unit in source.units:
        assert 0 <= unit.start < unit.end <= len(source.text), repr(source.text)
        for word in _TRACED.finditer(unit.wording.text):
            start, end = unit.wording.cut(*word.span()).origin()
            assert source.text[start:end] == word[0], repr(source.text)


def assert_nothing_lost(source):
    read = {word for unit in source.units for word in _TRACED.findall(unit.wording.text)}
    assert read == set(_TRACED.findall(source.text)), repr(source.text)


@pytest.mark.parametrize(
    ("opening", "parts"), [("", PLAIN), ("<html>", HTML)], ids=["text", "html"]
)
def test_every_visible_word_is_read_and_points_at_itself(opening, parts):
    for seed in range(300):
        [source] = read_source(opening + soup(seed, parts))
        assert_offsets(source)
        assert_nothing_lost(source)


def test_offsets_hold_in_any_markup():
    for seed in range(300):
        assert_offsets(read_source(soup(seed, MARKUP))[0])


def test_each_word_of_prose_is_in_one_excerpt():
    for seed in range(200):
        [source] = read_source(soup(seed, [part for part in PLAIN if part not in "|\t,:  "]))
        if all(unit.kind.name != "ROW" for unit in source.units):
            shown = " ".join(source.text[unit.start : unit.end] for unit in source.units)
            assert _TRACED.findall(shown) == _TRACED.findall(source.text), repr(source.text)


def random_value(pick, depth=0):
    word = f"Qz{pick.randrange(10**6)}"
    size = range(pick.randrange(4))
    if depth < 3 and pick.random() < 0.3:
        return [random_value(pick, depth + 1) for _ in size]
    if depth < 3 and pick.random() < 0.5:
        keys = ["name", "id", "", " ", "is_open", "Monday", "answer", "role", "text", "Why?", word]
        return {pick.choice(keys): random_value(pick, depth + 1) for _ in size}
    prose = f'It is "é" {word} now.\nIs it {word}?'
    return pick.choice([True, False, None, 3, -2.5, "", " ", "?", "no", word, word, prose])


def test_the_layout_of_json_makes_no_difference():
    for seed in range(200):
        record = {"age": 1, "rest": [random_value(random.Random(seed + n)) for n in (0, 1000)]}
        compact = json.dumps(record, separators=(",", ":"))
        for text in (
            json.dumps(record, indent=4),
            json.dumps(record, indent="\t", ensure_ascii=False),
        ):
            assert in_context(text) == in_context(compact), text
        [source] = read_source(compact)
        assert_offsets(source)
        assert_nothing_lost(source)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_every_cell_is_read_and_points_at_itself(tmp_path, delimiter):
    for seed in range(60):
        pick, stream = random.Random(seed), io.StringIO()
        rows = [
            [
                pick.choice(["", " ", '"', ",", "\n", ";"]).join(["", f"Qz{row}{n}", ""])
                for n in range(3)
            ]
            for row in range(3)
        ]
        quoting = pick.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        csv.writer(stream, delimiter=delimiter, quoting=quoting).writerows([list("abc"), *rows])
        [source] = read_source(written(tmp_path / "a.csv", stream.getvalue()))
        assert_offsets(source)
        assert_nothing_lost(source)


@pytest.mark.parametrize(
    "opening", ["> ", "- ", "<div>", "<ul><li>", "<table><tr><td>", "[", "*a "]
)
def test_deep_nesting_loses_nothing(opening):
    assert "Qz1" in " ".join(wordings(opening * 1200 + "Qz1"))


@pytest.mark.parametrize(
    "make",
    [
        lambda n: json.dumps({"key " * n: [{"a": 1}] * n}),
        lambda n: "<table><tr><th>a<th>" + "name " * n + "<tr><td>b<td>1" * n,
        lambda n: "<table><tr><th>a<th>b<tr><td rowspan=999>" + "cell " * n + "<tr><td>1" * n,
    ],
    ids=["key", "column", "spanning cell"],
)
def test_what_is_repeated_for_each_value_is_bounded(make):
    short, long = (sum(map(len, wordings(make(n)))) for n in (150, 600))
    assert long < 4.5 * short
