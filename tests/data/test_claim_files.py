import csv
import json
import random
from dataclasses import replace

import pytest

from lambda_nli.data.claim_files import ClaimFile, LabelledClaim
from lambda_nli.data.pairs import Pair, SkipReason
from lambda_nli.errors import InputError

ROW = {"document": "The pool opens in May.", "claim": "It opens in June.", "supported": False}


@pytest.fixture
def file_of(tmp_path):
    def write(*rows, **options):
        path = tmp_path / "claims.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return ClaimFile(path, **options)

    return write


def test_every_column_is_read(file_of):
    row = ROW | {"document": ["One.", "Two."], "Kind": "date", "question": "When?"}
    [claim] = file_of(row | {"spans": [[12, 16], {"start": 0, "end": 2}]})
    spans = ((12, 16), (0, 2))
    assert claim == LabelledClaim(
        ("One.", "Two."),
        ROW["claim"],
        "not_entailment",
        1,
        "date",
        "When?",
        spans,
        "not_entailment",
    )


def test_a_table_gives_the_same_claims_to_the_character(file_of, tmp_path):
    draw = random.Random(0)
    parts = ["a", "Zoë", " ", "  ", "\n", "\n\n", '"', ",", ";", "\t", "\n# h\n", "\n```\n", "[1]"]

    def text():
        return "A" + "".join(draw.choices(parts, k=8)) + "z."

    rows = [
        {"document": draw.choice([text(), [text(), text()]]), "claim": text()}
        | {"supported": draw.random() < 0.5, "spans": [[1, 3]]}
        for _ in range(50)
    ]
    with (tmp_path / "claims.csv").open("w", newline="", encoding="utf-8") as file:
        cells = ([v if isinstance(v, str) else json.dumps(v) for v in r.values()] for r in rows)
        csv.writer(file).writerows([rows[0], *cells])
    from_table = [replace(claim, line=0) for claim in ClaimFile(tmp_path / "claims.csv")]
    assert from_table == [replace(claim, line=0) for claim in file_of(*rows)]


@pytest.mark.parametrize(
    ("cell", "document"),
    [
        ('{"lanes": 6}', '{"lanes": 6}'),
        ("[[1, 2]]", "[[1, 2]]"),
        ('["One.", "Two."]', ("One.", "Two.")),
        (repr(["One.", "It's two."]), ("One.", "It's two.")),
        ("['One.' 'Two.']", ("One.", "Two.")),
        ("[1] A note.", "[1] A note."),
    ],
)
def test_a_tables_first_cell_may_hold_a_record_or_a_list(tmp_path, cell, document):
    path = tmp_path / "claims.tsv"
    path.write_text(f"document\tclaim\tsupported\n{cell}\tIt has six lanes.\tyes\n")
    assert [claim.document for claim in ClaimFile(path)] == [document]


@pytest.mark.parametrize(
    "spans", [[[3.0, 8.0]], [["3", "8"]], "[(3, 8)]", "[{'start': 3, 'end': 8}]"]
)
def test_spans_are_read_as_exports_write_them(file_of, spans):
    assert [claim.spans for claim in file_of(ROW | {"spans": spans})] == [((3, 8),)]


def test_nan_is_an_empty_cell(file_of):
    [claim] = file_of(ROW | dict.fromkeys(["claim", "kind", "question", "spans"], float("nan")))
    assert (claim.claim, claim.kind, claim.question, claim.spans) == ("", "", None, None)


def test_kinds_that_look_equal_are_one_kind_of_claim_and_of_pair(file_of):
    kinds = ["café", " café ", "cafe\u0301", 0, None, float("nan")]
    expected = ["café", "café", "café", "0", "", ""]
    assert [claim.kind for claim in file_of(*(ROW | {"kind": k} for k in kinds))] == expected
    assert [Pair("A.", "B.", fields={"kind": kind}).kind for kind in kinds] == expected


def test_a_record_is_its_json_a_number_is_text_and_an_empty_text_is_kept(file_of):
    record, empty = file_of(ROW | {"document": {"lanes": 6}, "claim": 6}, ROW | {"claim": None})
    assert (record.document, record.claim, empty.claim) == ('{"lanes": 6}', "6", "")


@pytest.mark.parametrize(
    ("values", "label"),
    [
        ([True, 1, 1.0, "TRUE", "Yes", "supported"], "entailment"),
        ([False, 0, "false", "no", "Not supported", "contradicted", "not_found"], "not_entailment"),
    ],
)
def test_supported_has_many_spellings(file_of, values, label):
    assert {claim.label for claim in file_of(*(ROW | {"supported": v} for v in values))} == {label}


def test_a_code_in_any_other_column_needs_its_meaning(file_of):
    row = {"doc": "The pool is shut.", "Reply": "It is open.", "hallucinated": 1}
    columns = {"claim_column": "reply", "label_column": "hallucinated"}
    with pytest.raises(InputError, match=r"line 1: .*--label-order"):
        list(file_of(row, **columns))
    [claim] = file_of(row, **columns, label_order="entailment,not_entailment")
    assert claim.label == "not_entailment"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (ROW | {"supported": "partly"}, "supported is 'partly', not true or false"),
        (ROW | {"claim": ["a", "b"]}, "the claim is not text"),
        (ROW | {"spans": [[5, 99]]}, "not within the claim's 17 characters"),
        (ROW | {"spans": [5, 9]}, r"a list of \[start, end\]"),
        (ROW | {"spans": "June"}, r"a list of \[start, end\]"),
        ({"claim": "It opens."}, "expected document, claim and supported, but found 'claim'"),
        (7, "expected document"),
    ],
)
def test_a_bad_row_is_an_error_or_is_counted(file_of, row, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        list(file_of(ROW, row))
    file = file_of(ROW, row, skip_bad=True)
    assert (len(list(file)), file.skipped.total()) == (1, 1)


def test_rows_without_a_label_are_counted_and_a_file_of_them_is_refused(file_of):
    file = file_of(ROW, ROW | {"supported": None})
    assert (len(list(file)), file.skipped) == (1, {SkipReason.NO_GOLD_LABEL: 1})
    with pytest.raises(InputError, match="labels belong in a column named supported"):
        list(file_of({"document": "One.", "claim": "Two."}))


@pytest.mark.parametrize(
    ("names", "are_claims"),
    [
        ("document claim supported", True),
        ("doc claim label", True),
        ("evidence claim supported", True),
        ("evidence claim label", False),
        ("premise hypothesis label source answer", False),
    ],
)
def test_claims_are_told_from_pairs(file_of, names, are_claims):
    assert file_of(dict.fromkeys(names.split(), "x")).holds_claims() is are_claims
