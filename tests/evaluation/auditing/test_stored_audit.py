"""fixtures/stored/audit holds version 1 of both formats, and audit-2 the report's version 2.

Neither must ever be written again.
"""

import shutil

import pytest
from audit_support import make_suite, with_free_half

import lambda_nli
from lambda_nli.errors import InputError
from lambda_nli.evaluation.auditing import run
from lambda_nli.evaluation.journal import Journal


@pytest.fixture
def stored(fixtures, tmp_path, monkeypatch):
    suite = make_suite(names=["Zoë"], verbs=["hired", "paid", "sued"])
    monkeypatch.setattr(run, "built_in_suite", lambda _: suite)
    return shutil.copytree(fixtures / "stored" / "audit", tmp_path / "audit")


def test_the_stored_predictions_still_give_the_stored_report(stored):
    report = lambda_nli.AuditReport.load(stored / "report.json")
    assert report.models[0].kinds["roles_switched"].examples[0].confidence == 0.8
    again = lambda_nli.audit({"role_blind": stored / "predictions.jsonl"})
    assert (again.models, again.suite.digest) == (report.models, report.suite.digest)


def test_a_report_of_version_1_is_of_edits_only(stored):
    report = lambda_nli.AuditReport.load(stored / "report.json")
    assert report.suite.edits_only and "generated edits only" in str(report)


def test_the_stored_report_of_both_halves_is_what_its_predictions_give(fixtures, monkeypatch):
    suite = with_free_half(make_suite(names=["Zoë"], verbs=["hired", "paid", "sued"]))
    monkeypatch.setattr(run, "built_in_suite", lambda _: suite)
    stored = fixtures / "stored" / "audit-2"
    report = lambda_nli.AuditReport.load(stored / "report.json")
    assert report.models[0].groups["quantities"].misses.value == 1
    again = lambda_nli.audit({"role_blind": stored / "predictions.jsonl"})
    assert (again.models, again.suite) == (report.models, report.suite)


def test_an_audit_can_go_on_from_the_stored_predictions(stored):
    journal = Journal(stored, "role_blind", "", "")
    (stored / "predictions.jsonl").rename(journal.path)
    assert len(journal.read()) == 12


def test_later_versions_are_refused_and_left_alone(stored):
    for path in stored.iterdir():
        path.write_text(path.read_text().replace('"format_version": 1', '"format_version": 3'))
    journal = Journal(stored, "role_blind", "", "")
    shutil.copy(stored / "predictions.jsonl", journal.path)
    for attempt in (
        lambda: lambda_nli.AuditReport.load(stored / "report.json"),
        lambda: lambda_nli.audit(stored / "predictions.jsonl"),
        lambda: lambda_nli.audit("fast", out=stored),
        journal.read,
    ):
        with pytest.raises(InputError, match="format version 3; upgrade"):
            attempt()
    assert journal.path.read_bytes() == (stored / "predictions.jsonl").read_bytes()


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [('"pairs": 3', '"pairs": "3"'), ('"date_changed"', '"renamed"'), ('"low"', '"lo"'), ("{", "")],
)
def test_a_damaged_report_is_refused(stored, sound, damaged):
    path = stored / "report.json"
    path.write_text(path.read_text().replace(sound, damaged, 1))
    with pytest.raises(InputError, match="not a whole report"):
        lambda_nli.AuditReport.load(path)
