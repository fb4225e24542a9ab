import csv
import gzip
import json
import math

import pytest

from lambda_nli.data.row_writers import write_rows
from lambda_nli.errors import LambdaNliError


def written(path, *rows):
    with write_rows(path) as write:
        for row in rows:
            write(row)
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode()


@pytest.mark.parametrize(("name", "separator"), [("a.CSV", ","), ("a.tsv.gz", "\t")])
def test_a_table_has_every_column_of_every_row(tmp_path, name, separator):
    rows = {"a": 'x, "y"', "p": {"e": 0.5}}, {"a": math.nan, "late": ["é"]}
    text = written(tmp_path / name, *rows)
    assert text.startswith("\ufeff")
    assert list(csv.reader(text[1:].splitlines(), delimiter=separator)) == [
        ["a", "p.e", "late"],
        ['x, "y"', "0.5", ""],
        ["", "", '["é"]'],
    ]


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    formulas, plain = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =A1", "\tA"], ["-1", "+.5", "-", "a=b"]
    text = written(tmp_path / "a.csv", *({"=name": cell} for cell in formulas + plain))
    assert text.split("\r\n")[:-1] == [f"'{cell}" for cell in ["=name", *formulas]] + plain


def test_json_is_valid(tmp_path):
    row = {"a": math.nan, "b": [-math.inf], "c": "NaN"}
    expected = {"a": None, "b": ["-Infinity"], "c": "NaN"}
    assert json.loads(written(tmp_path / "a.jsonl", row)) == expected
    assert json.loads(written(tmp_path / "a.json", row, row)) == [expected] * 2


@pytest.mark.parametrize("name", ["a.xlsx", "a.Parquet", "a.html", "a.tar.gz"])
def test_a_name_that_promises_another_format_is_refused(tmp_path, name):
    with pytest.raises(LambdaNliError, match="the formats are"):
        written(tmp_path / name)
    assert not list(tmp_path.iterdir())
