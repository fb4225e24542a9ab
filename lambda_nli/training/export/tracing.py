"""Traces a transformer of a family whose graph `runtime.graphs` cannot write."""

import copy
import io
import warnings
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer.network import LambdaTransformer

_OPSET = 20  # the first with Gelu


class _OnePair(nn.Module):
    def __init__(self, network: LambdaTransformer) -> None:
        super().__init__()
        self.network = network

    def forward(self, pieces: Tensor) -> Tensor:
        return self.network(pieces.unsqueeze(0))[0]


def traced_graph(network: LambdaTransformer, example: NDArray[np.int64]) -> onnx.ModelProto:
    """Takes `pieces`, and gives `logits`."""
    traced: Any = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        # The tracer reads the state, which leaves frozen weights out.
        module = _OnePair(copy.deepcopy(network).requires_grad_()).eval()
        try:
            torch.onnx.export(
                module,
                (torch.from_numpy(example),),
                traced,
                input_names=["pieces"],
                output_names=["logits"],
                dynamic_axes={"pieces": {0: "n"}},
                opset_version=_OPSET,
                dynamo=False,  # several times faster, which a first use waits for
            )
        except RuntimeError as error:
            cause = str(error).partition("\n")[0]
            raise LambdaNliError(f"this model has no ONNX form: {cause}") from None
    graph = onnx.load_from_string(traced.getvalue())
    onnx.helper.strip_doc_string(graph)  # they may hold the paths of source files
    return graph
