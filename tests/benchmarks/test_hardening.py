import importlib
from pathlib import Path

import pytest

from lambda_nli.evaluation.auditing.suite import built_in_suite
from lambda_nli.generators.splits import skeleton

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def hardening(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return importlib.import_module("hardening")


def test_the_how_to_shows_the_commands_that_were_measured(hardening):
    page = (ROOT / "docs" / "audit.md").read_text(encoding="utf-8")
    for commands in (f"MODEL={hardening.MODEL}\n", *hardening.STEPS.values(), hardening.AUDIT):
        assert commands in page


def test_the_training_text_shares_no_wording_with_the_suite(hardening):
    sentences = filter(None, hardening.TEXT.read_text(encoding="utf-8").splitlines())
    tested = {tuple(skeleton(pair.premise)) for pair in built_in_suite(1).pairs}
    assert not tested & {tuple(skeleton(sentence)) for sentence in sentences}
