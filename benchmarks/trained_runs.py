"""Trains a config unless its run is finished, and resumes a killed one."""

import json
import subprocess
import sys
from pathlib import Path

from records import ROOT

_SEED_KEYS = ("random_seed", "numpy_seed", "pytorch_seed", "data_loader.seed")


def config_file(name: str) -> Path:
    return ROOT / "training_configs" / f"{name}.jsonnet"


def train(name: str, seed: int | None = None) -> Path:
    """Gives the run's folder: runs/NAME, or runs/NAME-SEED."""
    folder = ROOT / "runs" / (name if seed is None else f"{name}-{seed}")
    if not ((folder / "metrics.json").exists() and (folder / "model.tar.gz").exists()):
        options = ["--include-package", "lambda_nli", "--file-friendly-logging"]
        options += ["--recover"] if folder.exists() else []
        if seed is not None:
            options += ["--overrides", json.dumps(dict.fromkeys(_SEED_KEYS, seed))]
        allennlp = Path(sys.executable).with_name("allennlp")
        subprocess.run([allennlp, "train", config_file(name), "-s", folder, *options], check=True)
    return folder
