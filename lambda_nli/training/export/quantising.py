"""Linear maps that ONNX Runtime multiplies in int8."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from lambda_nli.runtime.zero_points import INT8_PRODUCT

_INT8_MAX = 127
_SMALLEST = 1e-8
_LOWEST_PEAK = 0.2  # GELU goes no further below zero than this
# Narrower products are quick as they are.
_MIN_WIDTH = 256


class _Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, inputs: Tensor, weight: Tensor, scales: Tensor, bias: Tensor) -> Tensor:
        return inputs @ weight.float() * scales + bias

    @staticmethod
    def symbolic(graph: Any, inputs: Any, weight: Any, scales: Any, bias: Any) -> Any:
        no_zero_point = graph.op("prim::Constant")  # `add_zero_points` fills it in
        no_zero_point.setType(torch._C.OptionalType.ofTensor())
        product = graph.op(
            f"com.microsoft::{INT8_PRODUCT}", inputs, weight, scales, no_zero_point, bias
        )
        return product.setType(inputs.type().with_sizes([1, None, weight.type().sizes()[1]]))


class _Int8Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        scales = weight.abs().amax(dim=1).clamp(_SMALLEST) / _INT8_MAX
        self.register_buffer("scales", scales)
        self.register_buffer("weight", (weight.T / scales).round().to(torch.int8).contiguous())
        self.register_buffer("bias", bias)

    def forward(self, inputs: Tensor) -> Tensor:
        return _Int8Product.apply(inputs, self.weight, self.scales, self.bias)


class _ScaledByChannel(nn.Module):
    """A few channels of a hidden state run so large that the rest would get too few levels."""

    shrink: Tensor

    def __init__(self, linear: nn.Linear, input_power: Tensor) -> None:
        super().__init__()
        weight_power = linear.weight.square().mean(dim=0)
        moved = (input_power.clamp(_SMALLEST) / weight_power.clamp(_SMALLEST)) ** 0.25
        self.register_buffer("shrink", 1 / moved)
        self.product = _Int8Linear(linear.weight * moved, linear.bias.clone())

    def forward(self, inputs: Tensor) -> Tensor:
        return self.product(inputs * self.shrink)


class _ScaledByPiece(nn.Module):
    """After the activation it is a few pieces that run large, and in no fixed channel."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.product = _Int8Linear(linear.weight, torch.zeros_like(linear.bias))
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        peaks = inputs.amax(dim=-1, keepdim=True).clamp(min=_LOWEST_PEAK)
        return self.product(inputs * (1 / peaks)) * peaks + self.bias


@torch.no_grad()
def quantise(part: nn.Module, network: nn.Module, examples: Iterable[Tensor]) -> None:
    """Replaces the wide linear maps in `part` of `network`, whose inputs `examples` show."""
    wide = {
        module: name
        for name, module in part.named_modules()
        if isinstance(module, nn.Linear) and min(module.weight.shape) >= _MIN_WIDTH
    }
    powers: defaultdict[Any, list[Tensor]] = defaultdict(list)
    for module in wide:
        module.register_forward_pre_hook(
            lambda linear, inputs: powers[linear].append(inputs[0].square().mean(dim=(0, 1)))
        )
    for example in examples if wide else ():
        network(example)
    for linear, seen in powers.items():
        if linear.in_features > linear.out_features:
            part.set_submodule(wide[linear], _ScaledByPiece(linear))
        else:
            power = torch.stack(seen).mean(dim=0)
            part.set_submodule(wide[linear], _ScaledByChannel(linear, power))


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
