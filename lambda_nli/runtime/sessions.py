"""What the engines' ONNX graphs have in common, and how they are opened."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lambda_nli.runtime.folders import GRAPH_FILE
from lambda_nli.runtime.zero_points import add_zero_points, lacks_zero_points

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

# The outputs after "logits", in the order of `AttentionMaps`' fields.
MAPS = ("vector", "symbolic", "mixed", "share")
PROBE_FILE = "overflow_probe.onnx"
_NEEDS_NO_ZERO_POINTS = (1, 30)


def import_onnxruntime() -> Any:
    """The only way in which we import it: from 1.29 on, the import starts its telemetry."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    return onnxruntime


def open_session(graph: Path | bytes, *, unsigned_products: bool = False) -> "InferenceSession":
    onnxruntime = import_onnxruntime()
    options = onnxruntime.SessionOptions()
    # The products are too small to split, so an engine's threads run a batch each.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every shape of batch
    # In the order written. The default keeps every layer's attention scores until the end.
    options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
    options.log_severity_level = 3
    if unsigned_products:
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def open_int8_session(folder: Path) -> "InferenceSession":
    """Signed products overflow on x86 without VNNI, which gets slower, unsigned ones."""
    graph = folder / GRAPH_FILE
    [exact] = open_session(folder / PROBE_FILE).run(None, {})
    if exact.all():
        return open_session(graph)
    version = tuple(map(int, import_onnxruntime().__version__.split(".")[:2]))
    if version < _NEEDS_NO_ZERO_POINTS and lacks_zero_points(graph.read_bytes()):
        return open_session(_with_zero_points(graph), unsigned_products=True)
    return open_session(graph, unsigned_products=True)


def _with_zero_points(graph: Path) -> bytes:
    import onnx

    model = onnx.load(graph)
    add_zero_points(model)
    return model.SerializeToString()
