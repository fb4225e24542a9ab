"""Trains and measures one run, in a process of its own so that its failure stays its own."""

import json
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import torch
from allennlp.commands.train import train_model
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import import_module_and_submodules, int_to_device
from allennlp.data import DatasetReader, Vocabulary
from allennlp.models import Archive, Model, load_archive

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.experiments.grid import Run
from lambda_nli.evaluation.experiments.measuring import measure, rounded
from lambda_nli.evaluation.experiments.provenance import provenance
from lambda_nli.evaluation.experiments.results import GridFolder, Result

_RUNS_FOLDER = "{runs}"


def work(
    run: Run,
    folder: GridFolder,
    packages: Sequence[str],
    environment: Mapping[str, str],
    failure: Connection,
) -> None:
    """The process's whole life. What stops it is sent to `failure` as one line."""
    os.environ.clear()
    os.environ.update(environment)
    _end_with_parent()
    try:
        _print_to(folder.log_of(run))
        for package in packages:
            import_module_and_submodules(package)
        folder.save(run, _outcome(run, folder, packages))
    except Exception as error:
        expected = isinstance(error, LambdaNliError | ConfigurationError | OSError)
        message = str(error) if expected else f"{type(error).__name__}: {error}"
        failure.send(message.strip().partition("\n")[0][:500])
        traceback.print_exc()
        sys.exit(1)


def _end_with_parent() -> None:
    """An orphan would go on writing to the folder that a second try resumes."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _print_to(path: Path) -> None:
    with path.open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(name)s %(message)s", force=True)


def open_run(run: Run, folder: GridFolder) -> Archive:
    """On the GPU if there is one. A run that is not trained is a pretrained model as it comes."""
    device = 0 if torch.cuda.is_available() else -1
    if run.trained:
        archive = load_archive(folder.archive_of(run.name), cuda_device=device)
    else:
        config = Params(_config_of(run, folder))
        model = Model.from_params(config["model"].duplicate(), vocab=Vocabulary())
        reader = DatasetReader.from_params(config["dataset_reader"].duplicate())
        archive = Archive(model.to(int_to_device(device)), config, reader, reader, None)
    archive.model.eval()
    return archive


def _config_of(run: Run, folder: GridFolder) -> Any:
    escaped = json.dumps(str(folder.runs.resolve()))[1:-1]
    return json.loads(json.dumps(run.config).replace(_RUNS_FOLDER, escaped))


def _outcome(run: Run, folder: GridFolder, packages: Sequence[str]) -> Result:
    started, origin = time.monotonic(), provenance()
    own_folder = folder.runs / run.name
    resumed = run.trained and _was_begun(own_folder, _config_of(run, folder))
    if run.trained and not folder.is_trained(run.name):
        train_model(
            Params(_config_of(run, folder)),
            own_folder,
            recover=own_folder.exists(),
            include_package=list(packages),
            file_friendly_logging=True,
            return_model=False,
        )
    result = measure(run, open_run(run, folder))
    if run.trained:
        result["scores"] = _training_scores(own_folder) | result["scores"]
    return {
        **origin,
        "device": torch.cuda.get_device_name(0) if torch.cuda.is_available() else "cpu",
        "seed": run.config.get("random_seed"),
        "time": {
            "seconds": round(time.monotonic() - started),
            "cpu_seconds": round(time.process_time()),
            "resumed": resumed,
        },
        **result,
    }


def _was_begun(folder: Path, config: dict[str, Any]) -> bool:
    path = folder / "config.json"
    try:
        earlier = json.loads(path.read_bytes())
    except FileNotFoundError:
        return False
    if earlier != config:
        raise InputError(
            folder, None, "it is a run of other settings; delete it, or use another --out"
        )
    return True


def _training_scores(folder: Path) -> dict[str, Any]:
    metrics = json.loads((folder / "metrics.json").read_bytes())
    best = folder / f"metrics_epoch_{metrics.get('best_epoch')}.json"
    at_best = json.loads(best.read_bytes()) if best.exists() else metrics
    names = ("accuracy", "macro_f1", "weighted_f1", "loss")
    kept = {name: at_best[key] for name in names if (key := f"training_{name}") in at_best}
    return {"train": rounded(kept) | {"epochs": at_best.get("epoch", 0) + 1}}
