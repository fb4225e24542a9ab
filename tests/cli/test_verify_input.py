import csv
import json
import os
from pathlib import Path

import pytest
from disk_support import kill_self, killed
from verify_support import Literalist, literal_model

from lambda_nli.checking import evidence
from lambda_nli.checking.logs.batches import BatchChecker
from lambda_nli.checking.logs.records import CheckedRecord
from lambda_nli.checking.logs.run import LogChecker
from lambda_nli.cli.main import main
from lambda_nli.data.answer_logs import AnswerLog

TO_FILE = ("--input", "log.jsonl", "--output", "out.jsonl")


def write_log(rows):
    Path("log.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def written():
    return list(map(json.loads, Path("out.jsonl").read_text().splitlines()))


@pytest.fixture
def rows():
    """Every fourth answer is wrong."""
    return [
        {"id": n, "context": f"Ada paid ${n}.", "answer": f"Ada paid ${n + 100 * (n % 4 == 0)}."}
        for n in range(1, 21)
    ]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, rows):
    monkeypatch.setattr(evidence, "load_model", lambda name: literal_model())
    monkeypatch.chdir(tmp_path)
    write_log(rows)
    return lambda *arguments: (main(["verify", *arguments]), *capsys.readouterr())


@pytest.fixture
def checked(monkeypatch):
    """The answers that reach the checker."""
    answers, check = [], BatchChecker.check

    def counting(self, exchanges):
        answers.extend(exchange.answer for exchange in exchanges)
        return check(self, exchanges)

    monkeypatch.setattr(BatchChecker, "check", counting)
    return answers


def test_each_record_gives_a_line_and_a_summary_ends_it(run, rows):
    status, out, _ = run(*TO_FILE)
    assert status == 0
    assert out.splitlines()[:2] == [
        "75.0% of 20 records supported",
        "  answers: 15 supported, 5 contradicted, 0 not found",
    ]
    assert [{name: line[name] for name in rows[0]} for line in written()] == rows
    assert [line["label"] == "supported" for line in written()] == [True, True, True, False] * 5
    assert sorted(os.listdir()) == ["log.jsonl", "out.jsonl"]
    assert run("--input", "log.jsonl")[1:] == (Path("out.jsonl").read_text(), out)
    assert json.loads(run(*TO_FILE, "--json")[1])["claims"]["contradicted"] == 5


def test_a_table_holds_the_verdicts_as_json(run):
    run("--input", "log.jsonl", "--output", "out.csv")
    with open("out.csv", newline="") as file:
        first = next(csv.DictReader(file))
    assert first["label"] == json.loads(first["verdicts"])[0]["label"] == "supported"


@pytest.mark.parametrize(
    ("flags", "status"), [(["75"], 0), (["75.1%"], 3), (["75", "--threshold", "0.999"], 3)]
)
def test_fail_under_sets_the_status(run, flags, status):
    assert run(*TO_FILE, "--fail-under", *flags)[0] == status
    assert len(written()) == 20


def test_a_broken_line_is_found_before_any_work(run, checked, caplog):
    with open("log.jsonl", "a") as file:
        file.write('\n{"context": \n')
    status, _, err = run(*TO_FILE)
    assert status == 1 and "log.jsonl, line 22: broken JSON" in err and not checked
    assert os.listdir() == ["log.jsonl"]
    status, out, _ = run(*TO_FILE, "--skip-bad", "--fail-under", "75")
    assert status == 3 and "bad records, skipped: 1" in out and "line 22: skipped" in caplog.text
    assert written()[20]["label"] is None and "broken JSON" in written()[20]["skipped"]


def test_a_log_of_bad_records_alone_is_an_error(run):
    write_log([{"text": "Ada paid."}])
    assert run(*TO_FILE, "--skip-bad")[0] == 1
    assert os.listdir() == ["log.jsonl"]


@pytest.mark.parametrize(
    ("change", "again"),
    [("none", 8), ("torn line", 9), ("record 5", 16), ("threshold", 20), ("model", 20)],
)
def test_a_killed_run_resumes_where_nothing_has_changed(
    run, rows, checked, monkeypatch, change, again
):
    def work(patch):
        to_json = CheckedRecord.to_json
        patch.setattr(
            CheckedRecord, "to_json", lambda r: kill_self() if r.line == 12 else to_json(r)
        )
        run(*TO_FILE)

    killed(work)
    assert not os.path.exists("out.jsonl")
    flags = ["--threshold", "0.999"] * (change == "threshold")
    if change == "torn line":
        os.truncate(".out.jsonl.resume", os.path.getsize(".out.jsonl.resume") - 1)
    elif change == "record 5":
        rows[4]["answer"] = "Tom paid."
        write_log(rows)
    elif change == "model":
        monkeypatch.setattr(Literalist, "fingerprint", "retrained", raising=False)
    resumed = run(*TO_FILE, *flags), written()
    assert len(checked) == again
    assert sorted(os.listdir()) == ["log.jsonl", "out.jsonl"]
    assert (run(*TO_FILE, *flags), written()) == resumed


def test_kept_verdicts_come_back_whole(tmp_path, checked):
    log = AnswerLog(
        [{"chunks": ["Ada paid $4.", "Tom left."], "answer": "Ada paid $5. Tom left [1]."}]
    )
    checker, runs = LogChecker(literal_model(), 0.5, None), []
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt), checker.keeping_beside(tmp_path / "out") as kept:
            runs += checker.check(log, kept=kept)
            raise KeyboardInterrupt
    assert runs[0] == runs[1] and len(checked) == 1
    verdicts = runs[0].to_json()["verdicts"]
    assert all(any(verdict[field] for verdict in verdicts) for field in verdicts[0])


def test_the_log_is_never_overwritten(run):
    assert "it is the input" in run("--input", "log.jsonl", "--output", "./log.jsonl")[2]


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["log.jsonl"],
        ["log.jsonl", "--input", "log.jsonl"],
        ["Ada paid.", "Ada paid.", "--fail-under", "0"],
        [*TO_FILE, "--fail-under", "0.9"],
        [*TO_FILE, "--threshold", "50"],
    ],
)
def test_a_wrong_use_is_refused(run, arguments):
    with pytest.raises(SystemExit, match="2"):
        run(*arguments)
