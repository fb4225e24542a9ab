"""Low-rank adapters on the linear maps of an encoder's layers."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from torch import nn
from transformers import PreTrainedModel


def add(model: PreTrainedModel, rank: int, layers: Iterable[int], train_head: bool) -> None:
    """Freezes the model but for the adapters, and the head if asked."""
    # Imported late: it takes seconds, and warns that a future peft will want transformers 5.
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        from peft import LoraConfig, inject_adapter_in_model

    inside = tuple(f"{model.base_model_prefix}.encoder.layer.{number}." for number in layers)
    targets = [
        name
        for name, module in model.named_modules()
        if isinstance(module, nn.Linear) and name.startswith(inside)
    ]
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=rank, target_modules=targets), model)
    for parameter in head_parameters(model):
        parameter.requires_grad_(train_head)


def head_parameters(model: PreTrainedModel) -> list[nn.Parameter]:
    """BERT's pooler counts, since many checkpoints lack it."""
    return [
        parameter
        for name, parameter in model.named_parameters()
        if ".pooler." in name or not name.startswith(f"{model.base_model_prefix}.")
    ]


@contextmanager
def switched_off(model: nn.Module) -> Iterator[None]:
    layers = _adapted(model).values()
    for layer in layers:
        layer.enable_adapters(False)
    try:
        yield
    finally:
        for layer in layers:
            layer.enable_adapters(True)


def _adapted(model: nn.Module) -> dict[str, Any]:
    return {name: module for name, module in model.named_modules() if hasattr(module, "lora_A")}
