"""The real command, on grids of a few very short runs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import asdict

import pytest
from plugin_support import CONFIGS

from lambda_nli.cli.main import main
from lambda_nli.data.pair_files import PairFile

PRELUDE = f"""
local lib = import '{CONFIGS}/lib/experiment.libsonnet';
local model = lib.decatt(lib.lambda(30), size={{ width: 8 }});
local short = lib.experiment(model, train=['tiny']) + {{ trainer+: {{ num_epochs: 2 }} }};
local tests = {{ test: 'tiny:test' }};
local run(name, config=short) = {{ name: name, config: config, scored_on: tests }};
local score(name) = {{ runs: [name], on: 'test' }};
"""
GRID = """{
  runs: [
    run('broken', short { train_data_path: 'absent.jsonl' }),
    run('first') { examples: [['Ada sued Tom.', 'Tom sued Ada.']] },
    run('after_broken') { needs: ['broken'] },
    run('second') {
      needs: ['first'],
      config+: { vocabulary: { type: 'from_files', directory: '{runs}/first/vocabulary' } },
    },
  ],
  tables: [{
    name: 'scores',
    columns: ['run', 'test'],
    rows: [[name, score(name) { published: 12.5 }] for name in ['broken', 'first']],
  }],
  plots: [{
    name: 'curve', x_label: 'x', y_label: 'y',
    panels: [{ title: 'p', lines: [{ title: 'l', points: [score('first') { x: 1 }] }] }],
  }],
  lambda_maps: [{ name: 'maps', rows: [[{ title: 'm', runs: ['first'], stage: 'learnt' }]] }],
}"""


def write_grid(folder, body):
    path = folder / "grid.jsonnet"
    path.write_text(PRELUDE + body)
    return str(path)


def result(out, name):
    return json.loads((out / "results" / f"{name}.json").read_text())


@pytest.fixture(scope="module", autouse=True)
def tiny_profile():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LAMBDA_NLI_PROFILE", "tiny")
        yield


@pytest.fixture(scope="module")
def finished(tmp_path_factory, tiny_profile):
    folder = tmp_path_factory.mktemp("grid")
    grid, out = write_grid(folder, GRID), folder / "out"
    assert main(["reproduce", grid, "--out", str(out)]) == 1
    return grid, out


@pytest.fixture
def copy(finished, tmp_path):
    """The results alone, as in a fresh clone."""
    shutil.copytree(finished[1] / "results", tmp_path / "out" / "results")
    return finished[0], tmp_path / "out"


def test_a_failed_run_loses_only_those_that_need_it(finished):
    _, out = finished
    assert sorted(path.stem for path in (out / "results").iterdir()) == ["first", "second"]
    assert "absent.jsonl" in (out / "runs" / "broken.log").read_text()
    rows = (out / "scores.md").read_text().splitlines()
    assert rows[2] == "| broken | not run (12.5) |"
    assert rows[3].startswith(
        f"| first | {100 * result(out, 'first')['scores']['test']['accuracy']:.1f} ±"
    )
    assert all(
        (out / name).read_bytes().startswith(b"\x89PNG") for name in ("curve.png", "maps.png")
    )


def test_a_result_says_how_it_was_made_and_names_no_folder(finished):
    _, out = finished
    first = result(out, "first")
    assert (first["seed"], first["sizes"]) == (13, {"train": 150, "dev": 30})
    assert first["run"]["config"]["model"]["type"] == "nli_decatt"
    assert first["time"]["seconds"] > 0 and first["version"] and first["date"]
    assert first["lambda"]["initial"][0][0] == pytest.approx(0.1)
    assert first["lambda"]["learnt"] != first["lambda"]["initial"]
    assert sum(first["examples"][0].values()) == pytest.approx(1, abs=1e-3)
    assert str(out) not in json.dumps(result(out, "second"))


def test_a_score_is_what_the_archives_predictor_gives(finished, fixtures):
    from allennlp.predictors import Predictor

    _, out = finished
    rows = [asdict(pair) for pair in PairFile(fixtures / "nli" / "test.jsonl")]
    answers = Predictor.from_path(
        out / "runs" / "first" / "model.tar.gz", import_plugins=False
    ).predict_batch_json(rows)
    right = sum(row["label"] == answer["label"] for row, answer in zip(rows, answers, strict=True))
    score = result(out, "first")["scores"]["test"]
    assert (score["count"], score["accuracy"]) == (len(rows), round(right / len(rows), 4))


def test_tables_are_rebuilt_from_results_alone(copy, finished, capsys):
    grid, out = copy
    assert main(["reproduce", grid, "--out", str(out), "--only", "first", "--only", "sec*"]) == 0
    assert "0 to do and 2 finished" in capsys.readouterr().out
    assert (out / "scores.md").read_text() == (finished[1] / "scores.md").read_text()
    assert not list(out.glob("runs/*/model.tar.gz"))


def test_the_plan_adds_a_needed_model_that_is_gone_and_writes_nothing(copy, capsys):
    grid, out = copy
    (out / "results" / "second.json").unlink()
    assert main(["reproduce", grid, "--out", str(out), "--shard", "4/4", "--plan"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[1:-1]] == ["first", "second"]
    assert "Estimate: " in lines[-1]
    assert [path.name for path in out.iterdir()] == ["results"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace('"num_epochs": 2', '"num_epochs": 9'), "other settings"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 2'), "upgrade"),
        (lambda text: text[:200], "not JSON"),
        (lambda text: "[]", "not the result of a run"),
    ],
)
def test_a_result_that_cannot_be_trusted_is_refused(copy, capsys, damage, cause):
    grid, out = copy
    path = out / "results" / "first.json"
    path.write_text(damaged := damage(path.read_text()))
    assert main(["reproduce", grid, "--out", str(out)]) == 1
    error = capsys.readouterr().err
    assert str(path) in error and cause in error
    assert path.read_text() == damaged


def test_a_killed_run_stops_with_its_runner_and_is_resumed(tmp_path, capsys):
    grid = write_grid(tmp_path, "{ runs: [run('long', short { trainer+: { num_epochs: 30 } })] }")
    arguments = ["reproduce", grid, "--out", str(tmp_path)]
    folder = tmp_path / "runs" / "long"
    command = [sys.executable, "-m", "lambda_nli", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as runner:
        while runner.poll() is None and not (folder / "metrics_epoch_2.json").exists():
            time.sleep(0.01)
        os.kill(runner.pid, signal.SIGKILL)
        runner.stdout.read()  # ends when every process that it started has
    assert not (folder / "model.tar.gz").exists() and not (tmp_path / "results").exists()
    first_epoch = (folder / "metrics_epoch_0.json").stat().st_mtime_ns

    assert main(arguments) == 0
    assert "to resume" in capsys.readouterr().out
    assert result(tmp_path, "long")["time"]["resumed"]
    assert (folder / "metrics_epoch_0.json").stat().st_mtime_ns == first_epoch
    assert (folder / "metrics_epoch_29.json").exists()


def table(cell):
    return f"{{ runs: [run('a')], tables: [{{ name: 't', columns: ['a'], rows: [[{cell}]] }}] }}"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{ runs: [] }", "runs: List should have at least 1 item"),
        ("{ runs: [run('a'), run('a')] }", "'a' is used twice"),
        ("{ runs: [run('../a')] }", "runs.0.name"),
        ("{ runs: [run('a') { need: [] }] }", "runs.0.need: Extra inputs"),
        ("{ runs: [run('a') { needs: ['b'] }, run('b')] }", "must be a run before it"),
        (table("score('b')"), "'b', which is not a run"),
        (table("score('a') { on: 'dev' }"), "not scored on"),
        (table("{ runs: ['a'] }"), "on: Field required"),
        (table("{ runs: ['a'], example: 0 }"), "no example 0"),
        (table("1, 2"), "each row must have 1 cells"),
        ("[1]", "valid dictionary"),
        ("{ runs: [", "grid.jsonnet:8"),
    ],
)
def test_a_faulty_grid_is_refused_before_any_run(tmp_path, capsys, body, cause):
    assert main(["reproduce", write_grid(tmp_path, body), "--out", str(tmp_path / "out")]) == 1
    error = capsys.readouterr().err
    assert "grid.jsonnet" in error and cause in error
    assert not (tmp_path / "out").exists()


def test_an_unknown_grid_or_run_lists_the_choices(tmp_path, capsys, finished):
    assert main(["reproduce", "thessis", "--out", str(tmp_path)]) == 1
    assert main(["reproduce", finished[0], "--out", str(tmp_path), "--only", "frist"]) == 1
    error = capsys.readouterr().err
    assert "thesis" in error and "no run matches 'frist'" in error


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "a/b"])
def test_a_shard_must_be_one_of_its_number(tmp_path, shard):
    with pytest.raises(SystemExit, match="2"):
        main(["reproduce", "thesis", "--out", str(tmp_path), "--shard", shard])
