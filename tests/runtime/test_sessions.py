import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from lambda_nli.runtime import sessions
from lambda_nli.runtime.zero_points import INT8_PRODUCT, add_zero_points

ROOT = Path(__file__).resolve().parents[2]
STAND_IN = "import os\nprint(os.environ.get('ORT_DISABLE_TELEMETRY'), flush=True)\nos._exit(0)"
WIDTH = 64


@pytest.mark.parametrize(("chosen", "seen"), [({}, "1"), ({"ORT_DISABLE_TELEMETRY": "0"}, "0")])
def test_telemetry_is_off_at_the_import_unless_the_user_chose(tmp_path, chosen, seen):
    (tmp_path / "onnxruntime.py").write_text(STAND_IN)
    variables = {key: value for key, value in os.environ.items() if not key.startswith("ORT_")}
    variables |= chosen | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    command = [
        sys.executable,
        "-m",
        "lambda_nli",
        "check",
        "--model=fast",
        "Ada left.",
        "Tom left.",
    ]
    done = subprocess.run(command, capture_output=True, text=True, env=variables)
    assert done.stdout.split() == [seen]


def test_nothing_else_imports_onnxruntime_first():
    for path in [*ROOT.glob("lambda_nli/**/*.py"), *ROOT.glob("benchmarks/*.py")]:
        source = path.read_text(encoding="utf-8")
        if path != ROOT / "lambda_nli/runtime/sessions.py":
            guarded = re.sub(r"import_onnxruntime\(\)\s+from onnxruntime", "", source)
            assert not re.search(r"^\s*(import|from) onnxruntime", guarded, re.MULTILINE), path


def saturating_graph(folder, fixtures, has_zero_points):
    """Two products of the largest int8 weights, and the exported overflow probe."""
    weights = np.full((WIDTH, WIDTH), 127, np.int8)
    constants = {"first": weights, "second": weights, "scale": np.float32(1 / 127)}
    nodes = [
        helper.make_node(INT8_PRODUCT, [*given, "scale", "", ""], [made], domain="com.microsoft")
        for *given, made in (("inputs", "first", "hidden"), ("hidden", "second", "outputs"))
    ]
    inputs, outputs = (
        [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [WIDTH, WIDTH])]
        for name in ("inputs", "outputs")
    )
    tensors = [numpy_helper.from_array(np.array(value), name) for name, value in constants.items()]
    model = helper.make_model(
        helper.make_graph(nodes, "products", inputs, outputs, tensors),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    if has_zero_points:
        add_zero_points(model)
    onnx.save(model, folder / "model.onnx")
    probe = fixtures / "stored/exported/transformer" / sessions.PROBE_FILE
    (folder / sessions.PROBE_FILE).write_bytes(probe.read_bytes())


@pytest.mark.parametrize("has_zero_points", [True, False])
def test_int8_products_do_not_overflow(tmp_path, fixtures, has_zero_points):
    saturating_graph(tmp_path, fixtures, has_zero_points)
    ones = np.ones((WIDTH, WIDTH), np.float32)
    [outputs] = sessions.open_int8_session(tmp_path).run(None, {"inputs": ones})
    assert np.allclose(outputs, WIDTH**2, rtol=1e-3)


def test_an_older_graph_is_mended_where_an_older_runtime_would_overflow(
    tmp_path, fixtures, monkeypatch
):
    saturating_graph(tmp_path, fixtures, has_zero_points=False)
    overflows = helper.make_node(
        "Constant", [], ["exact"], value=numpy_helper.from_array(np.array(False))
    )
    exact = helper.make_tensor_value_info("exact", onnx.TensorProto.BOOL, [])
    probe = helper.make_model_gen_version(
        helper.make_graph([overflows], "probe", [], [exact]),
        opset_imports=[helper.make_opsetid("", 17)],
    )
    onnx.save(probe, tmp_path / sessions.PROBE_FILE)
    monkeypatch.setattr(sessions.import_onnxruntime(), "__version__", "1.29.0")
    opened, stock = [], sessions.open_session
    monkeypatch.setattr(
        sessions, "open_session", lambda graph, **options: opened.append(graph) or stock(graph)
    )
    sessions.open_int8_session(tmp_path)
    assert all(node.input[3] for node in onnx.load_from_string(opened[-1]).graph.node)
