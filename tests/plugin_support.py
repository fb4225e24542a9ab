"""Builds readers and models from the real configs, at the tiny profile's size."""

import json
import os
import subprocess
import sys
from pathlib import Path

import torch
from allennlp.common import Params
from allennlp.common.util import import_module_and_submodules
from allennlp.data import Batch, DatasetReader, Vocabulary
from allennlp.models import Model

from lambda_nli.locations import bundled_dir

import_module_and_submodules("lambda_nli")

CONFIGS = bundled_dir("training_configs")
PAIRS = [
    ("Ada paid Tom 40 dollars on Monday.", "Tom was paid by Ada.", "entailment"),
    ("A dog runs.", "A very old cat sleeps on the warm kitchen floor all day.", "contradiction"),
    ("Two children build a sandcastle near the pier in Lisbon.", "Siblings play", "neutral"),
    ("Yes", "No", "contradiction"),
]


def read_config(name, profile="tiny", overrides=""):
    path = name if isinstance(name, Path) else CONFIGS / f"{name}.jsonnet"
    return Params.from_file(path, overrides, ext_vars={"LAMBDA_NLI_PROFILE": profile})


def write_config(folder, body):
    path = folder / "experiment.jsonnet"
    path.write_text(f"local lib = import '{CONFIGS}/lib/experiment.libsonnet';\n{body}\n")
    return path


def build(config, pairs=PAIRS):
    """An untrained model in evaluation mode, its reader, and the pairs as instances."""
    torch.manual_seed(0)
    reader = DatasetReader.from_params(config["dataset_reader"].duplicate())
    instances = [reader.text_to_instance(*pair) for pair in pairs]
    for instance in instances:
        reader.apply_token_indexers(instance)
    vocab = Vocabulary.from_instances(instances)
    return Model.from_params(config["model"].duplicate(), vocab=vocab).eval(), reader, instances


def tensors(model, instances):
    batch = Batch(instances)
    batch.index_instances(model.vocab)
    return batch.as_tensor_dict()


def write_pairs(path, rows):
    keys = ("premise", "hypothesis", "label", "kind")
    records = [row if isinstance(row, dict) else dict(zip(keys, row, strict=False)) for row in rows]
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def start_allennlp(*arguments, variables=None, **options):
    command = [Path(sys.executable).with_name("allennlp"), *arguments]
    settings = {"LAMBDA_NLI_PROFILE": "tiny", "OMP_NUM_THREADS": "1", **(variables or {})}
    return subprocess.Popen(
        [*map(str, command), "--include-package", "lambda_nli"],
        env=os.environ | settings,
        text=True,
        **options,
    )


def allennlp(*arguments, status=0, stdin="", **options):
    """Runs the real command and gives all that it printed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = start_allennlp(*arguments, **pipes, **options)
    output, _ = process.communicate(stdin)
    assert process.returncode == status, output[-3000:]
    return output
