"""Makes a whole graph of exported adapters and the pretrained model that they were trained on."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from lambda_nli.data.labels import head_labels
from lambda_nli.files.hub import check_base
from lambda_nli.runtime.folders import TOKENIZER_FILE, WEIGHTS_FILE, reads_relations
from lambda_nli.runtime.graphs.bases import PretrainedBase
from lambda_nli.runtime.graphs.parameters import NetworkParameters
from lambda_nli.runtime.graphs.quantising import int8_graph
from lambda_nli.runtime.graphs.writing import example_tables, write_graph
from lambda_nli.text.pieces import PieceCutter

_PREFIX = "network."
_HEAD = "pretrained.classifier."
_NUMBERS_PER_STEP = 1 << 20


def write_merged(
    exported: Path, settings: Mapping[str, Any], base: PretrainedBase, folder: Path
) -> None:
    trained = {
        name.removeprefix(_PREFIX): array
        for name, array in load_file(exported / WEIGHTS_FILE).items()
        if name.startswith(_PREFIX)
    }
    has_new_head = any(name.startswith(_HEAD) for name in trained)
    frozen = {
        name: array
        for name, array in base.arrays.items()
        if not (name in trained or (has_new_head and name.startswith(_HEAD)))
    }
    record = settings["base"]
    check_base(record["name"], _digest(frozen), bytes.fromhex(record["sha256"]))
    network = NetworkParameters(
        base.config,
        frozen | trained,
        label_rows=_label_rows(base.config, settings),
        match_weight=record["additions"].get("match_weight"),
        top_layers=record["additions"].get("top_layers"),
    )
    cutter = PieceCutter(base.tokenizer, settings["max_pieces"], reads_relations(settings))
    write_graph(folder, int8_graph(network, example_tables(cutter)))
    (folder / TOKENIZER_FILE).parent.mkdir()
    (folder / TOKENIZER_FILE).write_text(cutter.tokenizer.to_str(), encoding="utf-8")


def _digest(frozen: Mapping[str, NDArray[Any]]) -> bytes:
    """As `LambdaTransformer.base_digest`, which sees the weights in float32."""
    total = hashlib.sha256()
    for name in sorted(frozen):
        numbers = frozen[name].ravel()
        for start in range(0, len(numbers), _NUMBERS_PER_STEP):
            total.update(numbers[start : start + _NUMBERS_PER_STEP].astype(np.float32).data)
    return total.digest()


def _label_rows(config: Mapping[str, Any], settings: Mapping[str, Any]) -> list[int]:
    """A base with no NLI head got a new one, in the order of the labels."""
    labels, order = settings["labels"], settings["base"].get("label_order")
    named = {int(row): name for row, name in config.get("id2label", {}).items()}
    names = [named[row] for row in sorted(named)] or ["LABEL_0", "LABEL_1"]  # transformers' default
    head = head_labels(names, order) or labels
    return [head.index(label) for label in labels]
