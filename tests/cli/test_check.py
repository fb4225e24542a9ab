import csv
import gzip
import io
import json

import pytest

import lambda_nli
from lambda_nli.cli.main import main

ROW = {"id": 7, "premise": "Zoë  paid 40 euros.", "hypothesis": "Zoë paid 50 euros."}
ANSWER_KEYS = ["label", "probabilities", "mismatches"]


@pytest.fixture
def check(exported_model, capsys):
    def run(*arguments):
        status = main(["check", *map(str, arguments), "--model", str(exported_model)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def file(tmp_path):
    def write(*rows):
        path = tmp_path / "pairs.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return write


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_one_pair_is_answered_in_words_or_in_json(check, exported_model):
    pair = ROW["premise"], ROW["hypothesis"]
    [result] = lambda_nli.load(exported_model).predict([pair])
    assert json.loads(check(*pair, "--json")[1]) == result.to_json()
    assert check(*pair)[1].splitlines()[0] == result.label
    assert check("A dog runs.", " ") == (1, "", "error: the hypothesis is empty\n")


@pytest.mark.parametrize(
    "arguments", [[], ["one"], ["a", "b", "--input", "x"], ["a", "b", "--output", "x"]]
)
def test_mixed_or_missing_arguments_are_a_usage_error(check, arguments):
    with pytest.raises(SystemExit, match="2"):
        check(*arguments)


def test_rows_keep_their_order_their_text_and_their_columns(check, file, tmp_path):
    rows = [ROW | {"id": index, "premise": "So  " * (index % 9) + "on."} for index in range(1100)]
    status, out, progress = check("--input", file(*rows), "--output", tmp_path / "out.jsonl")
    assert (status, out) == (0, "") and "checked 1,100 pairs" in progress
    answered = records((tmp_path / "out.jsonl").read_text())
    assert [{key: row[key] for key in ROW} for row in answered] == rows
    assert list(answered[0]) == [*ROW, *ANSWER_KEYS]


@pytest.mark.parametrize(
    ("columns", "kept"),
    [
        ({"label": 2}, {"gold_label": 2}),
        (
            {"label": 2, "probabilities": 1, "line": 1},
            {"input_label": 2, "input_probabilities": 1, "line": 1},
        ),
        ({"label": "-", "gold_label": "e"}, {"input_label": "-", "gold_label": "e"}),
        (
            {"mismatches": 1, "input_mismatches": 2},
            {"input_input_mismatches": 1, "input_mismatches": 2},
        ),
        (dict.fromkeys(ANSWER_KEYS, 1), {f"input_{key}": 1 for key in ANSWER_KEYS}),
    ],
)
def test_an_answer_overwrites_no_column(check, file, columns, kept):
    [row] = records(check("--input", file(ROW | columns))[1])
    assert row.pop("label") in row.pop("probabilities")
    del row["mismatches"]
    assert row == ROW | kept


def test_standard_input_may_hold_any_format(check, monkeypatch):
    table = "Sentence1;Sentence2;note\r\nA dog runs.;It moves.;é\r\n".encode("utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(table))))
    [row] = records(check("--input", "-", "--output", "-")[1])
    assert (row["Sentence2"], row["note"]) == ("It moves.", "é")


def test_a_named_set_keeps_its_gold_labels(check, fixtures):
    rows = records(check("--input", "tiny:dev")[1])
    given = records((fixtures / "nli/dev.jsonl").read_text())
    gold = [row.get("gold_label", row.get("label")) for row in given]
    assert [row["gold_label"] for row in rows] == gold


def test_a_bad_row_leaves_the_earlier_output_unless_it_is_skipped(check, file, tmp_path, caplog):
    path, output = file(ROW, ROW | {"premise": ""}, ROW), tmp_path / "out.jsonl"
    output.write_text("earlier")
    status, _, error = check("--input", path, "--output", output)
    assert status == 1 and "line 2: the premise is empty" in error
    assert output.read_text() == "earlier" and len(list(tmp_path.iterdir())) == 2
    assert check("--input", path, "--output", output, "--skip-bad")[0] == 0
    assert len(records(output.read_text())) == 2 and "(line 2)" in caplog.text


def test_the_input_is_never_overwritten(check, file):
    path = file(ROW)
    assert "it is the input" in check("--input", path, "--output", path)[2]
    assert records(path.read_text()) == [ROW]


def test_a_redirected_input_is_never_overwritten(check, file, monkeypatch):
    path = file(ROW)
    with path.open() as redirected:
        monkeypatch.setattr("sys.stdin", redirected)
        assert "it is the input" in check("--input", "-", "--output", path)[2]
    assert records(path.read_text()) == [ROW]


def test_a_table_with_its_own_columns_is_answered_as_a_table_twice(check, tmp_path):
    given, first, second = (tmp_path / f"{name}.csv" for name in "abc")
    given.write_bytes("context,answer,ok\nA café opened.,=It opened.,yes\n".encode("cp850"))
    columns = ["--premise-column", "context", "--hypothesis-column", "answer"]
    flags = ["--label-column", "ok", "--encoding", "cp850"]
    assert check("--input", given, "--output", first, *columns, *flags)[0] == 0
    assert check("--input", first, "--output", second, *columns)[0] == 0
    [row] = csv.DictReader(second.read_text("utf-8-sig").splitlines())
    assert list(row.values())[:4] == ["A café opened.", "'=It opened.", "yes", "yes"]
    for prefix in ("", "input_"):
        assert float(row[f"{prefix}probabilities.{row[prefix + 'label']}"]) > 1 / 3
