"""A stopped audit goes on, and a changed model or suite is asked anew."""

from dataclasses import replace

import pytest
from audit_support import SUITE, kept_rows, oracle, role_blind, small_suite  # noqa: F401
from disk_support import full_disk, kill_self, killed
from filelock import FileLock

import lambda_nli
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.answers import Answer, pair_id
from lambda_nli.evaluation.asking import PAIRS_PER_CALL, ask
from lambda_nli.evaluation.auditing import run
from lambda_nli.evaluation.journal import Journal

CHECKED, ASKED_AGAIN = 2, 16


class Counting:
    """A function that counts its pairs, and may stop at its second full call."""

    def __init__(self, model=role_blind, stop=None):
        self.model, self.stop, self.pairs = model, stop, 0

    def __call__(self, pairs):
        if self.stop and self.pairs > PAIRS_PER_CALL:
            self.stop()
        self.pairs += len(pairs)
        return self.model(pairs)


class Known:
    """A model whose fingerprint tells all."""

    name, fingerprint, is_opaque, pairs = "known", "v1", False, 0

    def answer(self, pairs):
        self.pairs += len(pairs)
        return [Answer(pair.label) for pair in pairs]


def interrupt():
    raise KeyboardInterrupt


def stopped_audit(out):
    with pytest.raises(KeyboardInterrupt):
        lambda_nli.audit(Counting(stop=interrupt), out=out)


def test_a_killed_audit_goes_on_and_gives_the_same_report(tmp_path):
    killed(lambda _: lambda_nli.audit(Counting(stop=kill_self), out=tmp_path))
    assert not (tmp_path / "report.json").exists()
    model = Counting()
    assert lambda_nli.audit(model, out=tmp_path) == lambda_nli.audit(Counting())
    assert model.pairs == CHECKED + ASKED_AGAIN + len(SUITE.pairs) - PAIRS_PER_CALL


def test_a_full_disk_keeps_the_whole_lines_that_fitted(tmp_path):
    with pytest.raises(LambdaNliError, match="answers so far are kept"), full_disk(room=7000):
        lambda_nli.audit(Counting(), out=tmp_path)
    model = Counting()
    assert lambda_nli.audit(model, out=tmp_path).models[0].score.value == 0.75
    assert model.pairs < CHECKED + ASKED_AGAIN + len(SUITE.pairs) - PAIRS_PER_CALL
    assert len(kept_rows(tmp_path)) == len(SUITE.pairs)


def test_a_full_disk_leaves_the_earlier_report_whole(tmp_path):
    earlier = lambda_nli.audit(oracle, out=tmp_path)
    page = (tmp_path / "report.html").read_bytes()
    [predictions] = (tmp_path / "predictions").glob("*.jsonl")
    with pytest.raises(LambdaNliError, match="free some space"), full_disk(room=1000):
        lambda_nli.audit({"renamed": predictions}, out=tmp_path)
    assert lambda_nli.AuditReport.load(tmp_path / "report.json") == earlier
    assert (tmp_path / "report.html").read_bytes() == page


def test_a_file_torn_at_any_byte_is_mended(tmp_path):
    pairs, journal = SUITE.pairs[:3], Journal(tmp_path, "known", "v1", "suite")
    expected = ask(Known(), pairs, journal)
    whole = journal.path.read_bytes()
    for size in range(len(whole)):
        for tail in (b"", b"\0\0\xff", b"[" * 5000 + b"\n"):
            journal.path.write_bytes(whole[:size] + tail)
            assert ask(Known(), pairs, journal) == expected
            assert journal.path.read_bytes() == whole


def test_a_finished_model_is_only_spot_checked(tmp_path):
    ask(Known(), SUITE.pairs, Journal(tmp_path, "known", "v1", "suite"))
    model = Known()
    ask(model, SUITE.pairs, Journal(tmp_path, "known", "v1", "suite"))
    assert model.pairs == ASKED_AGAIN


def test_answers_that_the_model_no_longer_gives_are_dropped(tmp_path, caplog):
    journal = Journal(tmp_path, "known", "v1", "suite")
    journal.add({pair_id(pair): Answer("neutral") for pair in SUITE.pairs})
    assert ask(Known(), SUITE.pairs, journal) == Known().answer(SUITE.pairs)
    assert "no longer gives" in caplog.text


def test_a_function_that_changed_after_a_stop_is_asked_anew(tmp_path):
    stopped_audit(tmp_path)
    doubter = Counting(lambda pairs: ["neutral"] * len(pairs))
    assert lambda_nli.audit(doubter, out=tmp_path).models[0].false_alarms.value == 1


def test_a_function_that_finished_is_asked_anew(tmp_path):
    lambda_nli.audit(Counting(), out=tmp_path)
    model = Counting()
    lambda_nli.audit(model, out=tmp_path)
    assert model.pairs == CHECKED + len(SUITE.pairs)


def test_another_suite_reuses_nothing(tmp_path, monkeypatch):
    stopped_audit(tmp_path)
    monkeypatch.setattr(run, "built_in_suite", lambda _: replace(SUITE, pairs=SUITE.pairs[1:]))
    model = Counting()
    lambda_nli.audit(model, out=tmp_path)
    assert model.pairs == CHECKED + len(SUITE.pairs) - 1


def test_two_audits_cannot_share_a_folder(tmp_path):
    with FileLock(tmp_path / "predictions" / ".lock"), pytest.raises(InputError, match="in use"):
        lambda_nli.audit(oracle, out=tmp_path)
