"""Each command that writes is killed midway, and meets a full disk."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from disk_support import contents, full_disk, kill_self, killed, on_call

from lambda_nli.checking.results import Result
from lambda_nli.cli.main import main
from lambda_nli.files.atomic import is_scratch
from lambda_nli.generators import output
from lambda_nli.training.export import agreement

# Command -> a call that it makes when part of its output is written.
MIDWAY = {
    "check": (Result, "to_json"),
    "generate": (output, "_summarise"),
    "export": (agreement, "check_agreement"),
}


@pytest.fixture(scope="module", params=MIDWAY)
def command(request):
    return request.param


@pytest.fixture(scope="module")
def run(command, fixtures, exported_model, word_archive):
    arguments = {
        "check": ["--model", exported_model, "--input", fixtures / "nli/train.jsonl", "--output"],
        "generate": ["ner-changed", f"--source=babi={fixtures / 'corpora/babi'}", "--out"],
        "export": ["--no-calibrate", word_archive],
    }[command]
    return lambda folder: main([command, *map(str, arguments), str(folder / "out")])


@pytest.fixture(scope="module")
def finished(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    assert run(folder) == 0
    return folder


@pytest.fixture(params=["new", "over an earlier one"])
def folder(request, finished, tmp_path):
    if request.param != "new":
        shutil.copytree(finished, tmp_path, dirs_exist_ok=True)
    return tmp_path


def visible(folder):
    files = contents(folder)
    return {name: files[name] for name in files if not any(map(is_scratch, Path(name).parents))}


def test_a_kill_changes_nothing_and_a_second_try_finishes(command, run, folder, finished):
    def work(patch):
        on_call(patch, *MIDWAY[command], kill_self)
        run(folder)

    before = contents(folder)
    killed(work)
    assert visible(folder) == before and any(map(is_scratch, folder.rglob("*")))
    assert run(folder) == 0
    assert contents(folder) == contents(finished)


def test_a_kill_among_the_last_renames_does_not_stop_a_second_try(command, run, tmp_path, finished):
    def work(patch):
        last = {"check": "out", "generate": "train.jsonl", "export": "words.json"}[command]
        on_call(patch, Path, "replace", kill_self, lambda _, target: target.name == last)
        run(tmp_path)

    if command != "check":
        (tmp_path / "out").mkdir()
    killed(work)
    assert run(tmp_path) == 0
    assert contents(tmp_path) == contents(finished)


def test_a_full_disk_is_named_and_changes_nothing(run, folder, finished, capsys):
    before = contents(folder)
    with full_disk(room=max(map(len, contents(finished).values())) - 1):
        status = run(folder)
    message = capsys.readouterr().err.splitlines()[-1]
    assert status == 1 and message.startswith(f"error: cannot write {folder / 'out'}: ")
    assert contents(folder) == before
    assert run(folder) == 0
    assert contents(folder) == contents(finished)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's /dev/full")
def test_answers_redirected_to_a_full_disk_fail_with_one_line(
    exported_model, fixtures, monkeypatch
):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    options = ["--model", exported_model, "--input", fixtures / "unseen_names.jsonl"]
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "lambda_nli", "check", *options]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    [message] = result.stderr.splitlines()
    assert result.returncode == 1 and message.startswith("error: cannot write standard output: No")
