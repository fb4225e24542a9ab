import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from audit_support import (  # noqa: F401
    BOTH_HALVES,
    SUITE,
    oracle,
    prediction_rows,
    read_rows,
    small_suite,
    write_rows,
)
from disk_support import contents

import lambda_nli
from lambda_nli.cli.main import main
from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import LambdaNliError


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    write_rows(tmp_path / "blind.jsonl", prediction_rows())
    write_rows(tmp_path / "perfect.jsonl", prediction_rows(oracle))
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.fixture
def both_versions(small_suite, monkeypatch):  # noqa: F811
    suites = {1: SUITE, 2: BOTH_HALVES}
    monkeypatch.setattr("lambda_nli.evaluation.auditing.run.built_in_suite", suites.get)


def test_the_built_in_audit_of_fast_needs_no_extra(tmp_path):
    code = (
        "import sys; extras = ['torch', 'transformers', 'spacy', 'allennlp', 'onnx', 'tokenizers'];"
        " from importlib.machinery import PathFinder; find = PathFinder.find_spec;"
        " PathFinder.find_spec = lambda name, *rest: None if name in extras else find(name, *rest);"
        " from lambda_nli.cli.main import main;"
        " print(main(['audit', 'fast', 'some/hub-model', '--out', 'out']));"
        " sys.exit(main(['audit', 'fast', '--out', 'out', '--fail-under', '70']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("1\n") and "lambda-nli[accurate]" in done.stderr
    report = lambda_nli.AuditReport.load(tmp_path / "out" / "report.json")
    assert report.suite.version == 2 and report.suite.pairs >= 3300


def test_the_table_and_the_report_show_the_models_side_by_side(run):
    status, out, _ = run("audit blind.jsonl perfect.jsonl --out out")
    rows = [line.split() for line in out.splitlines()]
    assert status == 0
    assert ["roles_switched", "40", "100.0", "(91-100)", "0.0", "(0-9)"] in rows
    assert ["word", "overlap", "75.0"] in rows
    report = json.loads(Path("out/report.json").read_text())
    assert [model["score"]["value"] for model in report["models"]] == [0.75, 1]
    assert "perfect.jsonl" in Path("out/report.html").read_text()


def test_the_table_gives_the_halves_and_groups_apart(run, both_versions):
    write_rows(Path("both.jsonl"), prediction_rows(suite=BOTH_HALVES))
    status, out, _ = run("audit both.jsonl --out out")
    rows = [" ".join(line.partition("(")[0].split()) for line in out.splitlines()]
    assert status == 0 and "edits only" not in out
    assert {"generated edits 160 75.0", "free wording 16 75.0", "time 8 100.0"} <= set(rows)
    assert {"unit 8 50.0", "does not follow, but accepted 8 50.0"} <= set(rows)


def test_version_1_stays_selectable_and_its_answers_are_recognised(run, both_versions):
    status, _, err = run("audit blind.jsonl --out out")
    assert status == 1 and "add --suite 1" in err
    status, out, _ = run("audit blind.jsonl --suite 1 --out out")
    assert status == 0 and "generated edits only" in out
    assert lambda_nli.audit(oracle, suite=1).suite.pairs == 160
    run("audit --write-suite 1.jsonl --suite 1")
    run("audit --write-suite 2.jsonl")
    halves = [{row["half"] for row in read_rows(Path(f"{n}.jsonl"))} for n in (1, 2)]
    assert halves == [{"generated"}, {"generated", "free"}]


@pytest.mark.parametrize("keywords", [{"suite": 3}, {"suite": True}, {"suite": 1, "text": "."}])
def test_a_wrong_choice_of_suite_is_refused_in_python(keywords):
    with pytest.raises(LambdaNliError, match="built-in suite"):
        lambda_nli.audit(oracle, **keywords)


@pytest.mark.parametrize(("least", "expected"), [("75", 0), ("75.01", 3), ("100%", 3)])
def test_fail_under_judges_every_model_and_still_writes_the_report(run, least, expected):
    status, _, err = run(f"audit perfect.jsonl blind.jsonl --out out --fail-under {least}")
    assert status == expected and Path("out/report.json").exists()
    assert ("blind.jsonl scores 75," in err) == bool(expected) and "perfect" not in err


def test_the_written_suite_can_be_answered_elsewhere(run):
    run("audit --write-suite suite.jsonl")
    run("check --input suite.jsonl --output answers.jsonl --model fast")
    assert run("audit fast answers.jsonl --out out")[0] == 0
    here, elsewhere = lambda_nli.AuditReport.load("out/report.json").models
    assert here.kinds == elsewhere.kinds
    assert run("audit suite.jsonl --out out")[0] == 1  # its gold labels are no predictions


def test_failures_are_saved_as_a_pair_file(run):
    run("audit blind.jsonl perfect.jsonl --out out --save-failures new/failed.jsonl")
    pairs = list(PairFile("new/failed.jsonl"))
    assert len(pairs) == 40
    assert {(pair.kind, pair.label, *pair.fields["failed_by"]) for pair in pairs} == {
        ("roles_switched", "contradiction", "blind.jsonl")
    }


def test_a_suite_is_made_from_the_users_text(run, fixtures):
    text = fixtures / "verify" / "report.md"
    status, out, _ = run(f"audit fast --text {text} --out out")
    suite = lambda_nli.AuditReport.load("out/report.json").suite
    assert status == 0 and suite.name != "small" and suite.edits_only
    assert "generated edits only" in out


def test_models_of_one_name_are_told_apart_and_a_needless_order_is_pointed_out(run, caplog):
    Path("new").mkdir()
    Path("perfect.jsonl").rename("new/blind.jsonl")
    run("audit blind.jsonl new/blind.jsonl --out out --labels e,n,c")
    models = lambda_nli.AuditReport.load("out/report.json").models
    assert [model.name for model in models] == ["blind.jsonl", "new/blind.jsonl"]
    assert "--labels is not used" in caplog.text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fast runs/mine/model.tar.gz --out out", 'there is no model "runs/mine/model.tar.gz"'),
        ("fast . --out out", "is no model's folder"),
        ("fast fast --out out", "named twice"),
        ("fast --out out --text absent.txt", "absent.txt: no such file"),
        ("fast --out out --labels yes,no", "the label order holds 'yes'"),
        ("fast --out blind.jsonl", "is a file"),
        ("fast --out .", "report.json: is not a whole report.*will not be replaced"),
        ("fast --out site", "report.html: has no report.json.*will not be replaced"),
        ("blind.jsonl --out out --save-failures ./blind.jsonl", "would be overwritten"),
        ("fast --out out --save-failures failed.csv", "name it .jsonl"),
        ("--write-suite blind.jsonl --text blind.jsonl", "would be overwritten"),
    ],
)
def test_a_mistake_is_met_before_any_work(run, arguments, cause):
    Path("report.json").write_text("{}")
    Path("site").mkdir()
    Path("site/report.html").write_text("mine")
    before = contents(Path())
    status, out, err = run(f"audit {arguments}")
    assert (status, out) == (1, "") and re.search(cause, err)
    assert contents(Path()) == before


@pytest.mark.parametrize(
    "arguments",
    [
        "fast",
        "--out out",
        "fast --out out --suite 3",
        "fast --out out --suite 1 --text notes.txt",
        "fast --write-suite suite.jsonl",
        *(f"fast --out out --fail-under {least}" for least in ("0.9", "101", "nan", "high")),
    ],
)
def test_a_wrong_use_exits_with_2(run, arguments):
    with pytest.raises(SystemExit, match="2"):
        run(f"audit {arguments}")
