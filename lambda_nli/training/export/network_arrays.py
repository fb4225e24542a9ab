"""Hands the weights that torch holds to `runtime.graphs`."""

from collections.abc import Iterable, Mapping
from typing import Any

from numpy.typing import NDArray
from torch import Tensor

from lambda_nli.modules.transformer.building import build_network, load_cutter
from lambda_nli.modules.transformer.network import Additions, LambdaTransformer
from lambda_nli.runtime.graphs.bases import PretrainedBase
from lambda_nli.runtime.graphs.parameters import NetworkParameters


def parameters_of(network: LambdaTransformer) -> NetworkParameters:
    return NetworkParameters(
        network.pretrained.config.to_dict(),
        _arrays(network.named_parameters()),
        label_rows=network.label_rows,
        match_weight=network.additions.match_weight,
        top_layers=network.additions.top_layers,
    )


def load_base(source: str, settings: Mapping[str, Any]) -> PretrainedBase:
    """The base of exported adapters, in any form that transformers reads."""
    order = settings["base"].get("label_order")
    network, _ = build_network(source, Additions(), settings["labels"], order)
    config, tokenizer = network.pretrained.config.to_dict(), load_cutter(source).tokenizer
    return PretrainedBase(config, _arrays(network.named_parameters()), tokenizer)


def _arrays(weights: Iterable[tuple[str, Tensor]]) -> dict[str, NDArray[Any]]:
    return {name.replace(".base_layer", ""): each.detach().cpu().numpy() for name, each in weights}
