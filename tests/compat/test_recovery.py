"""Training is stopped at each awkward moment, and must end as an undisturbed run does."""

import json
import logging
import shutil
import sys
import tarfile
from contextlib import ExitStack

import allennlp.commands
import pytest
import torch
from allennlp.commands import train as train_command
from allennlp.common.util import SigTermReceived
from allennlp.training import gradient_descent_trainer
from allennlp.training.util import create_serialization_dir
from disk_support import contents, full_disk, kill_self, killed, on_call
from plugin_support import PAIRS, read_config, write_config, write_pairs

from lambda_nli.files.full_disk import FullDiskError

Trainer = gradient_descent_trainer.GradientDescentTrainer


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """As in a killed child, so that every run adds its numbers in the same order."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    """Its dev loss is best after one epoch, and its patience runs out after three."""
    folder = tmp_path_factory.mktemp("config")
    pairs = write_pairs(folder / "train.jsonl", [(*pair[:2], "entailment") for pair in PAIRS])
    dev = write_pairs(folder / "dev.jsonl", [(*pair[:2], "neutral") for pair in PAIRS])
    model = "lib.esim() + { reader+: { categories: 'none' } }"
    trainer = "{ num_epochs: 6, patience: 2, validation_metric: '-loss', optimizer: 'adam' }"
    trainer += "+ { checkpointer: 'atomic', run_confidence_checks: false }"
    body = f"lib.experiment({model}, train='{pairs}', dev='{dev}') + {{ trainer: {trainer} }}"
    return write_config(folder, body)


def train(config, run, **options):
    return train_command.train_model(read_config(config), run, **options)


@pytest.fixture(scope="module")
def finished(config, tmp_path_factory):
    run = tmp_path_factory.mktemp("finished")
    train(config, run)
    metrics = json.loads((run / "metrics.json").read_text())
    assert (metrics["best_epoch"], metrics["epoch"]) == (0, 2)
    return run


def archived_weights(path):
    with tarfile.open(path) as archive:
        assert not any(".partial" in name for name in archive.getnames())
        return torch.load(archive.extractfile("weights.th"))


def assert_recovers(config, run, finished):
    model = train(config, run, recover=True)
    expected = archived_weights(finished / "model.tar.gz")
    torch.testing.assert_close(archived_weights(run / "model.tar.gz"), expected)
    torch.testing.assert_close(model.state_dict(), expected)
    found, wanted = (json.loads((each / "metrics.json").read_text()) for each in (run, finished))
    assert found.keys() == wanted.keys()
    assert (found["best_epoch"], found["epoch"]) == (wanted["best_epoch"], wanted["epoch"])
    assert not list(run.rglob(".partial-*"))


MOMENTS = {
    "writing the config": (json, "dump"),
    "before any checkpoint": (Trainer, "_validation_loss"),
    "writing a checkpoint": (torch, "save"),
    "between a checkpoint and best.th": (gradient_descent_trainer, "hardlink_or_copy"),
    "in the second epoch": (Trainer, "_validation_loss", lambda _, epoch: epoch == 1),
    "after the last epoch": (train_command.TrainModel, "finish"),
    "writing the archive": (tarfile.TarFile, "add", lambda *_, arcname: arcname == "vocabulary"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_killed_run_has_no_archive_and_recovers(config, finished, tmp_path, moment):
    owner, name, *when = MOMENTS[moment]

    def work(patch):
        on_call(patch, owner, name, kill_self, *when)
        train(config, tmp_path)

    killed(work)
    assert not (tmp_path / "model.tar.gz").exists()
    assert_recovers(config, tmp_path, finished)


WRITES = {
    "config.json": (train_command.Params, "to_file"),
    "meta.json": (train_command.Meta, "to_file"),
    "vocabulary": (train_command.Vocabulary, "save_to_files"),
    "metrics.json": (train_command.TrainModel, "finish"),
    "model.tar.gz": (tarfile, "open"),
}


@pytest.mark.parametrize("written", WRITES)
def test_recovering_on_a_full_disk_loses_nothing(config, finished, tmp_path, written):
    run = shutil.copytree(finished, tmp_path / "moved")
    with (
        pytest.raises(FullDiskError, match=f"cannot write {run / written}: File too large"),
        pytest.MonkeyPatch.context() as patch,
        ExitStack() as stack,
    ):
        patch.setattr(logging, "raiseExceptions", False)
        on_call(patch, *WRITES[written], lambda: stack.enter_context(full_disk()))
        train(config, run, recover=True)
    assert contents(run) | {"out.log": b""} == contents(finished) | {"out.log": b""}


def test_a_moved_run_uses_its_own_best_weights(config, finished, tmp_path):
    train(config, tmp_path / "first")
    assert_recovers(config, (tmp_path / "first").rename(tmp_path / "second"), finished)


def run_command(patch, config, run):
    patch.setenv("LAMBDA_NLI_PROFILE", "tiny")
    patch.setattr(sys, "argv", ["allennlp", "train", str(config), "-s", str(run)])
    patch.setattr(allennlp.commands, "import_plugins", lambda: None)
    patch.setattr(logging, "raiseExceptions", True)
    allennlp.commands.main()


@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt, 130), (SigTermReceived, 143)])
def test_an_interrupted_run_is_archived_under_another_name(
    config, finished, tmp_path, capsys, stop, status
):
    def interrupt():
        raise stop

    with pytest.raises(SystemExit) as ending, pytest.MonkeyPatch.context() as patch:
        on_call(patch, Trainer, "_train_epoch", interrupt, lambda _, epoch: epoch == 1)
        run_command(patch, config, tmp_path)
    assert ending.value.code == status
    assert capsys.readouterr().err.endswith("interrupted; --recover resumes the run\n")
    assert not (tmp_path / "model.tar.gz").exists()
    assert archived_weights(tmp_path / "interrupted.tar.gz")
    assert_recovers(config, tmp_path, finished)


def test_a_disk_that_fills_in_training_gets_one_line(config, finished, tmp_path, capsys):
    with pytest.raises(SystemExit) as ending, pytest.MonkeyPatch.context() as patch:  # noqa: SIM117
        with full_disk(room=4000):
            run_command(patch, config, tmp_path)
    assert ending.value.code == (
        f"error: cannot write {tmp_path}/training_state_e1_b0.th: File too large; "
        "free some space and try again; --recover resumes the run"
    )
    assert "Traceback" not in capsys.readouterr().err
    assert_recovers(config, tmp_path, finished)


def test_weights_saved_without_a_checkpoint_replace_the_old_ones_whole(tmp_path):
    model = torch.nn.Linear(100, 100)
    trainer = Trainer.__new__(Trainer)
    trainer.model, trainer._ddp_wrapped_model = model, None
    (tmp_path / "best.th").write_bytes(b"earlier")
    with pytest.raises(FullDiskError), full_disk(room=1000):
        trainer._save_model_state(str(tmp_path / "best.th"))
    assert contents(tmp_path) == {"best.th": b"earlier"}


def test_several_processes_recover_without_a_vocabulary(config, finished, tmp_path):
    params = read_config(config)
    params["distributed"] = {"cuda_devices": [-1, -1]}
    params.to_file(tmp_path / "config.json")
    create_serialization_dir(params, tmp_path, True, False)
    assert contents(tmp_path / "vocabulary") == contents(finished / "vocabulary")
