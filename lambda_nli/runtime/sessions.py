"""What the engines' ONNX graphs have in common, and how they are opened."""

from pathlib import Path

import onnxruntime

# The outputs after "logits", in the order of `AttentionMaps`' fields.
MAPS = ("vector", "symbolic", "mixed", "share")
PROBE_FILE = "overflow_probe.onnx"


def open_session(graph: Path, *, unsigned_products: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # The products are too small to split, so an engine's threads run a batch each.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every shape of batch
    options.log_severity_level = 3
    if unsigned_products:
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
