from functools import cache
from itertools import product
from pathlib import Path

import pytest
from plugin_support import read_config

from lambda_nli.evaluation.experiments.grid import load_grid
from lambda_nli.evaluation.experiments.grid_files import grid_files
from lambda_nli.evaluation.experiments.outputs import table_text
from lambda_nli.evaluation.experiments.results import GridFolder
from lambda_nli.evaluation.experiments.runner import finished_results

RESULTS = Path(__file__).parents[3] / "benchmarks" / "results"
MODELS = ["decatt", "esim", "l_decatt", "l_esim", "bert"]
MIXES = [base + more for base in ("snli", "mnli") for more in ("", "_nc", "_rs", "_rs_nc")]
FORTY = [f"{model}_{mix}" for model, mix in product(MODELS, MIXES)]


@cache
def grid(name, profile="cpu"):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LAMBDA_NLI_PROFILE", profile)
        return load_grid(grid_files()[name])


def examples_seen(run):
    pairs = sum(part["cap"] * part.get("weight", 1) for part in run.config["train_data_path"])
    return pairs * run.config["trainer"]["num_epochs"]


@pytest.mark.parametrize("name", list(grid_files()))
def test_the_committed_results_are_whole_and_give_the_committed_tables(name):
    results = finished_results(grid(name), GridFolder(RESULTS / name))
    assert list(results) == [run.name for run in grid(name).runs]
    for table in grid(name).tables:
        assert (RESULTS / name / f"{table.name}.md").read_text() == table_text(table, results)


@pytest.mark.parametrize("profile", ["paper", "tiny"])
@pytest.mark.parametrize("name", list(grid_files()))
def test_every_grid_has_its_other_profiles(name, profile):
    runs = grid(name, profile).runs
    assert [run.config for run in runs] != [run.config for run in grid(name).runs]


def test_the_paper_profile_runs_the_forty_configs_as_they_are_on_whole_test_sets():
    runs = {run.name: run for run in grid("thesis", "paper").runs}
    assert set(FORTY) < set(runs)
    for name in FORTY[::7]:
        assert runs[name].config == read_config(name, "paper").as_dict(quiet=True)
        assert all(part["cap"] is None for part in runs[name].scored_on.values())


def test_the_reduced_budget_is_equal_and_its_samples_are_fixed():
    runs = [*grid("thesis").runs, *grid("amount").runs]
    assert {examples_seen(run) for run in runs} == {24_000}
    samples = {tuple(part.items()) for run in runs for part in run.scored_on.values()}
    assert len(samples) == 7 and all(("cap", 2000) in sample for sample in samples)


@pytest.mark.parametrize("count", [1, 3, 50])
def test_shards_hold_every_run_once(count):
    shards = [grid("thesis").chosen(shard=(number + 1, count)) for number in range(count)]
    names = [run.name for shard in shards for run in shard]
    assert sorted(names) == sorted(run.name for run in grid("thesis").runs)
    assert max(map(len, shards)) - min(map(len, shards)) <= 1
