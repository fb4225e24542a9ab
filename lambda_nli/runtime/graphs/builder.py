"""Collects the nodes and constants of an ONNX graph."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper

_OPSETS = {"": 20, "com.microsoft": 1}  # 20 is the first with Gelu
_IR_VERSION = 9


class GraphBuilder:
    """A value is its name. Any other input of a node becomes a constant: int64 or float32."""

    def __init__(self) -> None:
        self.constants: dict[str, NDArray[Any]] = {}
        self._nodes: list[onnx.NodeProto] = []

    def node(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.node_with_outputs(1, kind, *inputs, **attributes)[0]

    def node_with_outputs(self, count: int, kind: str, *inputs: Any, **options: Any) -> list[str]:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        outputs = [f"{kind}_{len(self._nodes)}_{number}" for number in range(count)]
        self._nodes.append(helper.make_node(kind, names, outputs, **options))
        return outputs

    def transposed(self, value: str, *order: int) -> str:
        return self.node("Transpose", value, perm=order)

    def sliced(self, value: Any, axis: int, start: int | str, end: int | str) -> str:
        bounds = (each if isinstance(each, str) else [each] for each in (start, end))
        return self.node("Slice", value, *bounds, [axis])

    def as_float(self, value: str) -> str:
        return self.node("Cast", value, to=onnx.TensorProto.FLOAT)

    def model(
        self,
        inputs: Sequence[onnx.ValueInfoProto],
        outputs: Mapping[str, str],
        fed: Collection[str] = (),
    ) -> onnx.ModelProto:
        """`outputs` names float values. The constants in `fed` become inputs."""
        model = helper.make_model(
            helper.make_graph(self._nodes, "lambda-nli", inputs, []),
            opset_imports=[helper.make_opsetid(*opset) for opset in _OPSETS.items()],
            ir_version=_IR_VERSION,
        )
        graph = model.graph
        for name, value in outputs.items():
            graph.node.append(helper.make_node("Identity", [value], [name]))
            graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        for name, array in self.constants.items():
            kind = helper.np_dtype_to_tensor_dtype(array.dtype)
            if name in fed:
                graph.input.append(helper.make_tensor_value_info(name, kind, array.shape))
            else:
                content = array.tobytes()
                graph.initializer.add(name=name, data_type=kind, dims=array.shape, raw_data=content)
        return model

    def _constant(self, value: Any) -> str:
        array = np.asarray(value, order="C")
        name = f"constant_{len(self.constants)}"
        self.constants[name] = array.astype(np.float32) if array.dtype == np.float64 else array
        return name
