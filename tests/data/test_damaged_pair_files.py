"""A damaged pair file gives pairs or an InputError, and a bad row takes no other with it."""

import csv
import gzip
import io
import json
from contextlib import suppress

import pytest
from fuzz_support import mutants, noting

from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import InputError

HEADER = ("premise", "hypothesis", "label")
ROWS = [
    ("A dog runs.", "It is one.", "neutral"),
    ('She said, "café" twice.', "It is two.", "entailment"),
    ("Ada paid Tom $40.", "It is three.", "contradiction"),
    ('"Stop," he said.', "It is four.", "neutral"),
    ("Rain fell.", "It is five.", "neutral"),
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def table(separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows([HEADER, *ROWS])
    return text.getvalue()


A_ROW_A_LINE = {
    "jsonl": "".join(f"{json.dumps(record)}\n" for record in RECORDS).encode(),
    "csv": table(",").encode(),
    "tsv": table("\t").encode(),
    "unquoted tsv": "".join("\t".join(row) + "\n" for row in [HEADER, *ROWS]).encode(),
}
FILES = A_ROW_A_LINE | {
    "array": json.dumps(RECORDS).encode(),
    "indented": json.dumps(RECORDS, indent=1).encode(),
    "excel": f"sep=;\n{table(';')}".encode("cp1252"),
    "utf-16": table(",").encode("utf-16"),
    "gzip": gzip.compress(table(",").encode(), mtime=0),
}


@pytest.mark.parametrize("layout", FILES)
def test_mutants_give_pairs_or_an_input_error(tmp_path, layout):
    for seed, mutant in mutants(FILES[layout], 150):
        (tmp_path / "pairs").write_bytes(mutant)
        file = PairFile(tmp_path / "pairs", skip_bad=seed % 2, labelled=seed % 3)
        with noting(seed, mutant), suppress(InputError):
            assert all(pair.premise.encode() and pair.hypothesis.encode() for pair in file)


@pytest.mark.parametrize("layout", A_ROW_A_LINE)
def test_a_damaged_row_costs_no_other_row(tmp_path, layout):
    *before, damaged, fourth, fifth = A_ROW_A_LINE[layout].splitlines()
    others = {row[1] for row in ROWS} - {"It is three."}
    for seed, mutant in mutants(damaged, 150):
        (tmp_path / "pairs").write_bytes(b"\n".join([*before, mutant, fourth, fifth]))
        with noting(seed, mutant), suppress(InputError):
            found = {pair.hypothesis for pair in PairFile(tmp_path / "pairs", skip_bad=True)}
            assert others <= found
