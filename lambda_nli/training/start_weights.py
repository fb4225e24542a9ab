"""Initializes a model from a checkpoint, before its first step."""

from typing import Any

import torch
from allennlp.nn import util
from allennlp.training import GradientDescentTrainer, TrainerCallback
from safetensors.torch import load_file
from torch import Tensor

from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.clues import QuantityClue
from lambda_nli.modules.word_embedder import WordVectorEmbedder

_RELATIONS = ".fates.relation.weight"


@TrainerCallback.register("start_weights")
class LoadInitialWeights(TrainerCallback):
    """Loads a checkpoint's weights for fine-tuning, unless the run is being resumed.

    It is a callback because, unlike an initializer, one is never built when an archive is loaded.

    # Parameters

    weights : `str`
        The path of a `weights.th` or a `.safetensors` file. The vocabulary may have grown since.
    """

    def __init__(self, serialization_dir: str, weights: str) -> None:
        super().__init__(serialization_dir)
        self._path = weights

    def on_start(
        self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any
    ) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        is_resumed = (
            trainer._start_after_epochs_completed or trainer._start_after_batches_in_epoch_completed
        )
        if not is_resumed:
            read = load_file if self._path.endswith(".safetensors") else util.read_state_dict
            _load(trainer.model, dict(read(self._path)))


def _add_relations(
    model: torch.nn.Module, own: dict[str, Tensor], stored: dict[str, Tensor]
) -> None:
    """They may be turned on in a model that was trained without, and then start with no effect."""
    stored |= {key: own[key] for key in own.keys() - stored.keys() if key.endswith(_RELATIONS)}
    clues = getattr(model, "clues", [])
    clue = f"clues.{len(clues) - 1}.embedding.weight"
    if clues and isinstance(clues[-1], QuantityClue) and clue not in stored:
        stored[clue], width = own[clue], own[clue].size(1)
        for key, weight in stored.items():  # the layer that reads the clues, which come last
            if weight.dim() == 2 and key in own and own[key].size(-1) == weight.size(1) + width:
                stored[key] = torch.nn.functional.pad(weight, (0, width))


def _load(model: torch.nn.Module, stored: dict[str, Tensor]) -> None:
    own = model.state_dict()
    for name, module in model.named_modules():
        key = f"{name}.weight"
        if isinstance(module, WordVectorEmbedder) and key in stored and key in own:
            # New words come last, and keep the pretrained vectors that they were built with.
            stored[key] = torch.cat([stored[key].to(own[key]), own[key][len(stored[key]) :]])
    _add_relations(model, own, stored)
    resized = [key for key in own if key in stored and stored[key].shape != own[key].shape]
    if resized and len(stored[resized[-1]]) == 2 and len(own[resized[-1]]) == 3:
        raise LambdaNliError(
            "the checkpoint knows only entailment and not_entailment, but the data has finer "
            "labels; give those pairs not_entailment, or fine-tune a three-way model"
        )
    try:
        model.load_state_dict(stored)
    except RuntimeError as error:
        raise LambdaNliError(f"the checkpoint's weights do not fit the config: {error}") from None
