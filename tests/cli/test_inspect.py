import io
import json
import sys

import pytest

from lambda_nli.cli.main import main
from lambda_nli.data import shortcuts

TEXT = "premise,hypothesis,label,kind\nZoë sat.,Zoë sat.,0,copy\nA,B,1,name\nA,C,-1,name\n"


@pytest.fixture
def inspect(capsys):
    def run(*arguments):
        status = main(["inspect", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text(TEXT, encoding="utf-8")
    return path


def test_json_counts_pairs_labels_and_skipped_rows(inspect, file):
    file.write_text(f"{TEXT}A,,1,name\n", encoding="utf-8")
    status, out, _ = inspect(file, "--json", "--skip-bad", "--label-order", "e,not_entailment")
    assert status == 0
    assert json.loads(out) == {
        "pairs": 2,
        "labels": {"entailment": 1, "not_entailment": 1},
        "kinds": {"copy": 1, "name": 1},
        "skipped": 2,
        "skipped_by_reason": {"no gold label": 1, "empty sentence": 1},
    }


def test_the_first_pair_is_shown_even_on_an_ascii_terminal(file, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert main(["inspect", str(file), "--label-order", "e,n"]) == 0
    assert rb"premise     Zo\xeb sat." in sys.stdout.buffer.getvalue()


def test_a_fault_gives_a_message_and_no_output(inspect, file):
    status, out, error = inspect(file, "--json")
    assert (status, out) == (1, "")
    assert f"{file}, line 2: the label '0' is a number" in error


def test_a_named_set_needs_its_split(inspect):
    assert json.loads(inspect("tiny:train", "--json")[1])["pairs"] == 150
    assert "tiny:train, tiny:dev, tiny:test" in inspect("tiny")[2]


def test_shortcuts_say_when_they_sample(inspect, monkeypatch):
    assert "sample" not in inspect("tiny:train", "--shortcuts")[1]
    monkeypatch.setattr(shortcuts, "CLASSIFIER_PAIRS_PER_SIDE", 20)
    assert "on a sample of 40 pairs" in inspect("tiny:train", "--shortcuts")[1]


def test_shortcuts_show_the_leak_in_the_thesis_data(inspect, shared_data):
    _, out, _ = inspect(shared_data / "nli/thesis/RS_dev.jsonl.gz", "--shortcuts", "--json")
    report = json.loads(out)["shortcuts"]
    assert report["balanced_accuracy"]["string_equality"] == report["exact_copy_share"] == 1
    assert report["balanced_accuracy"]["word_overlap"] < 0.55
