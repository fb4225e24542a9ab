"""Adapters meet their base, in the forms that bases are published in."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from transformer_support import NLI_HEAD, write_pretrained

from lambda_nli.data.labels import THREE_WAY
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer.building import build_network
from lambda_nli.modules.transformer.network import Additions
from lambda_nli.runtime.graphs.bases import read_base

PROGRAM = """
import os, signal, sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "peft", "allennlp"]))
import lambda_nli
from lambda_nli.runtime.graphs import writing
if sys.argv[1:]:  # after the graph is written, and before the rest is
    writing.overflow_probe = lambda: os.kill(os.getpid(), signal.SIGKILL)
print(lambda_nli.load("exported/adapters").probabilities([("Tom paid a b", "b paid Tom")]))
"""


def rewrite(source, change):
    path = Path(source, "model.safetensors")
    save_file(change(load_file(path)), path, {"format": "pt"})


def in_type(dtype):
    return lambda weights: {name: weight.to(dtype) for name, weight in weights.items()}


def with_old_names(weights):
    names = (("LayerNorm.weight", "LayerNorm.gamma"), ("LayerNorm.bias", "LayerNorm.beta"))
    for new, old in names:
        weights = {name.replace(new, old): weight for name, weight in weights.items()}
    return weights | {"cls.predictions.bias": torch.ones(3)}


def with_unused_parts(weights):
    unused = ["position_ids", "position_embeddings.weight"]
    return weights | {f"deberta.embeddings.{name}": torch.ones(1, 160) for name in unused}


@pytest.mark.parametrize(
    ("family", "head", "change"),
    [
        ("deberta-v2", NLI_HEAD, in_type(torch.float16)),
        ("deberta-v2", NLI_HEAD, in_type(torch.bfloat16)),
        ("deberta-v2", NLI_HEAD, with_unused_parts),
        ("bert", NLI_HEAD, with_old_names),
        ("roberta", None, dict),
    ],
)
def test_the_weights_are_those_that_transformers_loads(tmp_path, family, head, change):
    source = write_pretrained(tmp_path, family, head)
    rewrite(source, change)
    network, _ = build_network(source, Additions(adapter_rank=2), THREE_WAY)
    frozen = network.frozen_weights()
    expected = {name.replace(".base_layer", ""): weight for name, weight in frozen.items()}
    found = read_base(source).arrays
    assert found.keys() == expected.keys()
    assert all((found[name].astype(np.float32) == expected[name].numpy()).all() for name in found)


def test_a_tokenizer_that_its_settings_overrule_is_left_to_transformers(tmp_path):
    source = write_pretrained(tmp_path, "bert")
    for is_lower_case in (True, False):
        settings = json.dumps({"do_lower_case": is_lower_case})
        (tmp_path / "tokenizer_config.json").write_text(settings)
        assert (read_base(source) is not None) == is_lower_case


def test_damaged_or_absent_weights_are_named(tmp_path):
    source = write_pretrained(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(LambdaNliError, match="cannot load the pretrained model"):
        read_base(source)
    (tmp_path / "model.safetensors").unlink()
    with pytest.raises(LambdaNliError, match="weights are missing"):
        read_base(source)


def test_without_torch_a_merge_survives_a_kill_and_two_processes(fixtures, tmp_path, monkeypatch):
    for name in ("base", "exported/adapters"):
        shutil.copytree(fixtures / "stored" / name, tmp_path / name)
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-c", PROGRAM]
    assert subprocess.run([*command, "kill"], cwd=tmp_path).returncode == -signal.SIGKILL
    assert list(tmp_path.glob("cache/merged/.*/*/model.onnx"))
    both = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) for _ in range(2)]
    first, second = (process.communicate()[0] for process in both)
    assert [process.returncode for process in both] == [0, 0] and first == second
    assert len(list(tmp_path.glob("cache/merged/**/model.onnx"))) == 1
