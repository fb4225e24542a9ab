import json
import os
from pathlib import Path

import pytest
from score_support import claim_row, write_jsonl

from lambda_nli.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    write_jsonl(tmp_path / "claims.jsonl", [claim_row("It has six lanes.", True)])
    Path("own.csv").write_text("page;reply;ok\nThe pool is shut.;The pool is shut.;1\n")
    return lambda line: (main(["score", *line.split()]), *capsys.readouterr())


def test_json_is_all_that_is_printed_and_is_what_is_written(run, fixtures):
    claims = fixtures / "score" / "claims.jsonl"
    status, out, err = run(f"tiny:dev {claims} --model overlap --model fast --json --out out")
    record = json.loads(out)
    assert (status, record) == (0, json.loads(Path("out/score.json").read_text()))
    sizes = {file["name"]: file["rows"] for file in record["files"]}
    assert sizes == {"tiny:dev": 30, "claims.jsonl": 12}
    assert "score.html" in err


def test_columns_and_codes_can_be_stated(run):
    columns = "--document-column page --claim-column reply --label-column ok"
    status, out, _ = run(f"own.csv --model overlap {columns} --label-order 1=supported,0=refuted")
    assert (status, out.splitlines()[0]) == (0, "own.csv: 1 claim (1 supported, 0 unsupported)")


def test_users_text_stays_text(run):
    markup = "<b>\x1b[2J"
    row = claim_row(f"{markup} zebra", True, kind=markup, question=markup, document=markup)
    write_jsonl(Path("odd.jsonl"), [row])
    _, out, _ = run("odd.jsonl --model overlap --out out")
    page = Path("out/score.html").read_text()
    assert "zebra" in page and "<b>" not in page and "\x1b" not in page + out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("absent.jsonl", "absent.jsonl: no such file"),
        ("own.csv", "--document-column"),
        ("claims.jsonl --model absent.tar.gz", "there is no model"),
        ("claims.jsonl --model overlap --out own.csv", "is a file"),
        ("pipe", "is a pipe"),
    ],
)
def test_a_wrong_use_is_explained_and_writes_nothing(run, line, cause):
    os.mkfifo("pipe")
    before = os.listdir()
    status, out, err = run(f"--out out {line}")
    assert (status, out, os.listdir()) == (1, "", before)
    assert cause in err
