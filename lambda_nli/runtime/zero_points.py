"""Gives each int8 product of a graph the zero point that its overflow guard needs.

The guard turns signed weights into unsigned ones. Before 1.30, ONNX Runtime does so only for a
product that states its zero point.
"""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from onnx import ModelProto

INT8_PRODUCT = "DynamicQuantizeMatMul"
_ZERO_POINT_INPUT = 3
_PREFIX = "weight_zero_point_"


def add_zero_points(model: "ModelProto") -> None:
    from onnx.numpy_helper import from_array

    for number, node in enumerate(model.graph.node):
        if node.op_type == INT8_PRODUCT:
            # One each: the guard names its copy after the original, and allows no name twice.
            name = node.input[_ZERO_POINT_INPUT] = f"{_PREFIX}{number}"
            model.graph.initializer.append(from_array(np.zeros((), np.int8), name))


def lacks_zero_points(serialised: bytes) -> bool:
    """True of the int8 graphs that version 0.1.0 exported. It needs no `onnx` to tell."""
    return INT8_PRODUCT.encode() in serialised and _PREFIX.encode() not in serialised
