"""Muon (Jordan et al. 2024) for the weight matrices, and Adam for everything else."""

from typing import Any

import torch
from allennlp.training.optimizers import Optimizer
from torch import Tensor

_MOMENTUM = 0.95
_QUINTIC = (3.4445, -4.775, 2.0315)
_NEWTON_SCHULZ_STEPS = 5
_ADAM_UPDATE_RMS = 0.2  # its usual size, so that one learning rate suits both
_MIN_MATRIX_SIDE = 32


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with every singular value near 1, by Newton-Schulz iteration."""
    if matrix.size(0) > matrix.size(1):
        return _orthogonalised(matrix.T).T
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=linear)
    return matrix


def _is_matrix(name: str, parameter: Tensor) -> bool:
    is_embedding = name.startswith("embedder.") and "projection" not in name
    return parameter.ndim == 2 and min(parameter.shape) >= _MIN_MATRIX_SIDE and not is_embedding


@Optimizer.register("muon")
class Muon(Optimizer, torch.optim.Adam):
    """Orthogonalised momentum for the hidden weight matrices, and Adam for other parameters.

    Torch's own Muon works in bfloat16, which most CPUs emulate, and takes matrices alone.

    # Parameters

    lr : `float`, optional (default = `0.003`)
        The learning rate of both.
    weight_decay : `float`, optional (default = `0.0`)
        Decoupled weight decay, for the matrices only.
    """

    def __init__(
        self,
        model_parameters: list[tuple[str, torch.nn.Parameter]],
        lr: float = 0.003,
        weight_decay: float = 0.0,
    ) -> None:
        matrices = [each for name, each in model_parameters if _is_matrix(name, each)]
        others = [each for name, each in model_parameters if not _is_matrix(name, each)]
        groups: list[dict[str, Any]] = [
            {"params": others},
            {"params": matrices, "shrink": weight_decay},
        ]
        super().__init__(groups, lr=lr, fused=True)

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        group = self.param_groups[1]
        for matrix in group["params"]:
            if matrix.grad is not None:
                self._update(matrix, matrix.grad, group["lr"], group["shrink"])
                matrix.grad = None  # which makes Adam skip it
        super().step()

    def _update(self, matrix: Tensor, gradient: Tensor, lr: float, decay: float) -> None:
        state = self.state[matrix]
        if not state:
            # Adam expects a step count in every state that it reloads.
            state.update(step=torch.zeros(()), momentum=torch.zeros_like(matrix))
        state["momentum"].lerp_(gradient, 1 - _MOMENTUM)
        direction = _orthogonalised(gradient.lerp(state["momentum"], _MOMENTUM))
        scale = _ADAM_UPDATE_RMS * max(matrix.shape) ** 0.5
        matrix.mul_(1 - lr * decay).add_(direction, alpha=-lr * scale)
