"""The files that fine-tuning starts from: the config, the vocabulary and the weights."""

import json
from pathlib import Path, PurePath
from typing import Any

import torch
from allennlp.models import Archive
from safetensors.torch import save

from lambda_nli.files.model_archives import CONFIG_FILE, VOCABULARY_FOLDER, leads_outside
from lambda_nli.runtime.folders import WEIGHTS_FILE


def _portable(config: Any) -> Any:
    """The config with each path cut to its last name, so that it tells nothing of this machine."""
    if isinstance(config, dict):
        return {key: _portable(value) for key, value in config.items()}
    if isinstance(config, list):
        return [_portable(value) for value in config]
    if isinstance(config, str) and _is_path(config):
        return PurePath(config).name
    return config


def write_training_files(archive: Archive, folder: Path) -> None:
    config = archive.config.as_dict(quiet=True)
    # An initialiser has done its work, and may name a file of weights.
    model = {key: value for key, value in config["model"].items() if key != "initializer"}
    kept = _portable({"dataset_reader": config["dataset_reader"], "model": model})
    (folder / CONFIG_FILE).write_text(json.dumps(kept, indent=2) + "\n", encoding="utf-8")
    archive.model.vocab.save_to_files(str(folder / VOCABULARY_FOLDER))
    (folder / VOCABULARY_FOLDER / ".lock").unlink(missing_ok=True)
    weights = {name: _halved(tensor) for name, tensor in archive.model.state_dict().items()}
    (folder / WEIGHTS_FILE).write_bytes(save(weights))


def _is_path(text: str) -> bool:
    # A hub name has a slash too, but is no file.
    if leads_outside(text) or text.startswith(("~/", "./")):
        return True
    return len(PurePath(text).parts) > 1 and Path(text).exists()


def _halved(tensor: torch.Tensor) -> torch.Tensor:
    return (tensor.half() if tensor.is_floating_point() else tensor.clone()).contiguous()
