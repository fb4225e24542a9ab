"""Linear maps that ONNX Runtime multiplies in int8."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray

from lambda_nli.runtime.graphs.builder import GraphBuilder
from lambda_nli.runtime.graphs.network import PIECES, NetworkNodes
from lambda_nli.runtime.graphs.parameters import Floats, NetworkParameters
from lambda_nli.runtime.sessions import open_session
from lambda_nli.runtime.zero_points import INT8_PRODUCT, add_zero_points

_INT8_MAX = 127
_SMALLEST = 1e-8
_LOWEST_PEAK = 0.2  # GELU goes no further below zero than this
_MIN_WIDTH = 256  # narrower products are quick as they are
_OUTLIER_CHANNELS = 32
_LARGEST_COPIED = 10_000  # numbers in a constant


class _ChannelSizes(NamedTuple):
    """Of a product's inputs."""

    power: Floats
    peak: Floats


def int8_graph(
    network: NetworkParameters, examples: Sequence[NDArray[np.int64]]
) -> onnx.ModelProto:
    """`examples` are tables of pieces, which show how large each product's inputs run."""
    sizes = _measure_inputs(network, examples)

    def product(graph: GraphBuilder, name: str, inputs: str, weight: Floats, bias: Floats) -> str:
        if name not in sizes:
            return _in_float(graph, inputs, weight, bias)
        if weight.shape[1] > weight.shape[0]:
            return _scaled_by_piece(graph, inputs, weight, bias, sizes[name].peak)
        return _scaled_by_channel(graph, inputs, weight, bias, sizes[name].power)

    nodes = NetworkNodes(network, product)
    model = nodes.graph.model(nodes.inputs, nodes.outputs)
    add_zero_points(model)
    return model


def _measure_inputs(
    network: NetworkParameters, examples: Sequence[NDArray[np.int64]]
) -> Mapping[str, _ChannelSizes]:
    """Runs the network in float32, and reads the inputs of its wide products."""
    watched: dict[str, str] = {}

    def product(graph: GraphBuilder, name: str, inputs: str, weight: Floats, bias: Floats) -> str:
        if min(weight.shape) >= _MIN_WIDTH:
            watched[name] = inputs
        return _in_float(graph, inputs, weight, bias)

    nodes = NetworkNodes(network, product)
    if not (watched and examples):
        return {}
    # As inputs, the weights are in memory once. Inside a graph they would be there four times.
    constants = nodes.graph.constants
    fed = {name: array for name, array in constants.items() if array.size > _LARGEST_COPIED}
    session = open_session(nodes.graph.model(nodes.inputs, watched, fed).SerializeToString())
    runs = [session.run(list(watched), {**fed, PIECES: example}) for example in examples]
    seen = (np.concatenate(by_example) for by_example in zip(*runs, strict=True))
    return {
        name: _ChannelSizes(np.square(inputs).mean(axis=0), np.abs(inputs).max(axis=0))
        for name, inputs in zip(watched, seen, strict=True)
    }


def _scaled_by_channel(
    graph: GraphBuilder, inputs: str, weight: Floats, bias: Floats, input_power: Floats
) -> str:
    """A few channels of a hidden state run so large that the rest would get too few levels."""
    weight_power = np.square(weight).mean(axis=0)
    moved = (input_power.clip(_SMALLEST) / weight_power.clip(_SMALLEST)) ** 0.25
    return _in_int8(graph, graph.node("Mul", inputs, 1 / moved), weight * moved, bias)


def _scaled_by_piece(
    graph: GraphBuilder, inputs: str, weight: Floats, bias: Floats, input_peak: Floats
) -> str:
    """After the activation it is a few pieces that run large.

    A few channels stay in float32. In DeBERTa-v3-base they have weights a hundred times the others
    of their row, which would round to nothing.
    """
    outliers = np.sort(np.argsort(input_peak * np.abs(weight).max(axis=0))[-_OUTLIER_CHANNELS:])
    exact = _in_float(
        graph, graph.node("Gather", inputs, outliers, axis=1), weight[:, outliers], bias
    )
    is_ordinary = np.ones_like(input_peak)
    is_ordinary[outliers] = 0
    ordinary = graph.node("Mul", inputs, is_ordinary)
    peaks = graph.node("Max", graph.node("ReduceMax", ordinary, [1]), _LOWEST_PEAK)
    scaled = graph.node("Mul", ordinary, graph.node("Reciprocal", peaks))
    rounded = _in_int8(graph, scaled, weight * is_ordinary, np.zeros_like(bias))
    return graph.node("Add", graph.node("Mul", rounded, peaks), exact)


def _in_float(graph: GraphBuilder, inputs: str, weight: Floats, bias: Floats) -> str:
    return graph.node("Gemm", inputs, weight, bias, transB=1)


def _in_int8(graph: GraphBuilder, inputs: str, weight: Floats, bias: Floats) -> str:
    scales = np.abs(weight).max(axis=1).clip(_SMALLEST) / _INT8_MAX
    rounded = np.rint(weight.T / scales).astype(np.int8)
    zero_point = ""  # `add_zero_points` fills it in
    return graph.node(
        INT8_PRODUCT, inputs, rounded, scales, zero_point, bias, domain="com.microsoft"
    )


def overflow_probe() -> onnx.ModelProto:
    """A graph whose `exact` is false on processors that overflow in int8 products."""
    size = 64
    constants: dict[str, np.ndarray] = {
        "inputs": np.full((size, size), 255, dtype=np.uint8),
        "weights": np.full((size, size), _INT8_MAX, dtype=np.int8),
        "expected": np.array(size * 255 * _INT8_MAX, dtype=np.int32),
    }
    graph = onnx.helper.make_graph(
        [
            onnx.helper.make_node("MatMulInteger", ["inputs", "weights"], ["product"]),
            onnx.helper.make_node("Equal", ["product", "expected"], ["exact"]),
        ],
        "overflow probe",
        [],
        [onnx.helper.make_tensor_value_info("exact", onnx.TensorProto.BOOL, [size, size])],
        [onnx.numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    return onnx.helper.make_model_gen_version(
        graph, opset_imports=[onnx.helper.make_opsetid("", 17)]
    )
