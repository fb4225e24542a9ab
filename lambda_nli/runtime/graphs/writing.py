"""Writes the files that the transformer engine runs."""

from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray

from lambda_nli.data.pair_files import PairFile
from lambda_nli.locations import bundled_dir
from lambda_nli.runtime.folders import GRAPH_FILE
from lambda_nli.runtime.graphs.quantising import overflow_probe
from lambda_nli.runtime.sessions import PROBE_FILE
from lambda_nli.text.pieces import PieceCutter

# Each example joins the premises between two of these, so that some are passages.
_EXAMPLE_BOUNDS = (*range(10), 13, 19, 29)


def example_tables(cutter: PieceCutter) -> list[NDArray[np.int64]]:
    """Inputs on which a graph is traced or calibrated."""
    pairs = list(islice(PairFile(bundled_dir("fixtures") / "nli/train.jsonl"), _EXAMPLE_BOUNDS[-1]))
    texts = [
        (" ".join(pair.premise for pair in pairs[start:end]), pairs[start].hypothesis)
        for start, end in pairwise(_EXAMPLE_BOUNDS)
    ]
    return [cutter.cut(*two).table.astype(np.int64) for two in texts if cutter.fits(*two)]


def write_graph(folder: Path, graph: onnx.ModelProto) -> None:
    (folder / GRAPH_FILE).write_bytes(graph.SerializeToString())
    (folder / PROBE_FILE).write_bytes(overflow_probe().SerializeToString())
