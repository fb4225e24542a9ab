"""Adam in one pass over each parameter."""

from typing import Any

import torch
from allennlp.training.optimizers import Optimizer, make_parameter_groups


@Optimizer.register("fused_adam")
class FusedAdam(Optimizer, torch.optim.Adam):
    """The same update as `adam`, whose many passes over the embedding table dominate a CPU step.

    # Parameters

    parameter_groups : `list[tuple[list[str], dict[str, Any]]]`, optional
        Regular expressions of parameter names, each list with the options that it overrides, as for
        AllenNLP's optimizers.
    lr : `float`, optional (default = `0.001`)
        The learning rate.
    weight_decay : `float`, optional (default = `0.0`)
        The L2 penalty.
    """

    def __init__(
        self,
        model_parameters: list[tuple[str, torch.nn.Parameter]],
        parameter_groups: list[tuple[list[str], dict[str, Any]]] | None = None,
        lr: float = 0.001,
        weight_decay: float = 0.0,
    ) -> None:
        groups = make_parameter_groups(model_parameters, parameter_groups)
        super().__init__(groups, lr=lr, weight_decay=weight_decay, fused=True)
