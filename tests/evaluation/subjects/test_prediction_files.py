import csv
import gzip
import json

import pytest
from audit_support import (
    SUITE,
    make_suite,
    prediction_rows,
    role_blind,
    write_rows,
)
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.errors import InputError
from lambda_nli.evaluation.answers import AnswerReader
from lambda_nli.evaluation.subjects.sources import open_subjects

ROWS = prediction_rows()
EXPECTED = [row["label"] for row in ROWS]


def labels_in(path, order=None):
    [file] = open_subjects(path, AnswerReader(order))
    file.check(SUITE.pairs)
    return [answer.label for answer in file.answer(SUITE.pairs)]


def only(rows, *keys):
    return [{key: row[key] for key in keys} for row in rows]


@pytest.mark.parametrize(
    "keys", [("id", "label"), ("label", "premise", "hypothesis"), tuple(ROWS[0])]
)
@pytest.mark.parametrize(
    ("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_spreadsheets_table_is_matched_by_id_or_by_text(tmp_path, keys, separator, encoding):
    with (tmp_path / "mine.csv").open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerows([["My model"], [key.title() for key in keys]])
        writer.writerows(row.values() for row in only(reversed(ROWS), *keys))
        writer.writerow([""] * len(keys))
    assert labels_in(tmp_path / "mine.csv") == EXPECTED


def test_a_compressed_array_with_the_users_own_ids_and_codes(tmp_path):
    rows = [
        row | {"id": n, "label": int(row["label"] == "entailment")} for n, row in enumerate(ROWS)
    ]
    path = tmp_path / "mine.json.gz"
    path.write_bytes(gzip.compress(json.dumps(rows, indent=1).encode()))
    assert labels_in(path, "contradiction,entailment") == EXPECTED
    with pytest.raises(InputError, match="line 2: '1' is a code.*--labels"):
        labels_in(path)


def test_extra_and_repeated_rows_are_counted_aloud(tmp_path, caplog):
    extra = prediction_rows(role_blind, make_suite(["Al"], ["bit"]))
    assert labels_in(write_rows(tmp_path / "mine.jsonl", ROWS + ROWS[:2] + extra)) == EXPECTED
    assert "are not in the suite: 4, the first on line 163" in caplog.text
    assert "repeat an earlier answer: 2, the first on line 161" in caplog.text


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (ROWS[3:], f"no answer for 3 of the suite's 160 pairs; the first is {ROWS[0]['id']}"),
        (prediction_rows(role_blind, make_suite(["Al"])), "--text just as it was given"),
        ([*ROWS, ROWS[0] | {"label": "neutral"}], "line 161: says neutral, but line 1 says entail"),
        ([ROWS[0] | {"id": ROWS[1]["id"]}, *ROWS], "line 1: the id is one pair's, and the text"),
        ([*ROWS[:5], ROWS[5] | {"label": None}], "line 6: the label is blank"),
        ([ROWS[0] | {"label": "positive"}], "line 1: unknown label 'positive'"),
        (only(ROWS, "label"), "line 1: expected label .* with the suite's id"),
        ([{"id": row["id"], "gold_label": row["label"]} for row in ROWS], "line 1: expected label"),
        ([], "is empty"),
    ],
)
def test_a_file_that_does_not_answer_the_suite_is_refused(tmp_path, rows, cause):
    with pytest.raises(InputError, match=cause):
        labels_in(write_rows(tmp_path / "mine.jsonl", rows))


def test_bare_labels_are_refused_since_their_order_cannot_be_checked(tmp_path):
    (tmp_path / "mine.txt").write_text("\n".join(EXPECTED))
    with pytest.raises(InputError, match="no header names the columns"):
        labels_in(tmp_path / "mine.txt")


_VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(["entailment", "0", "", "é"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*ROWS[0], "probabilities", "entailment", "n"]), inner)
    ),
    max_leaves=8,
)


@given(_VALUES, st.binary(max_size=20), st.sampled_from([None, "entailment,neutral"]))
def test_any_file_gives_a_clear_error(tmp_path_factory, value, tail, order):
    path = tmp_path_factory.mktemp("fuzz") / "mine"
    path.write_bytes(json.dumps({"id": "p", "label": value}).encode() + b"\n" + tail)
    with pytest.raises(InputError):
        labels_in(path, order)
