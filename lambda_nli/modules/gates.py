"""Gates give λ: how far a pair of tokens is scored by its vectors rather than its symbols."""

import torch
from allennlp.common import Registrable
from torch import Tensor
from torch.nn.functional import leaky_relu

from lambda_nli.modules.token_features import TokenFeatures
from lambda_nli.text.tagged import Category

_LEAK = 0.1


class Gate(torch.nn.Module, Registrable):
    default_implementation = "category"

    def forward(
        self,
        vectors_1: Tensor,
        vectors_2: Tensor,
        features_1: TokenFeatures,
        features_2: TokenFeatures,
    ) -> Tensor:
        """λ, of shape (batch, tokens_1, tokens_2)."""
        raise NotImplementedError


def _thesis_weights() -> Tensor:
    """Entities of one kind start on their symbols, and ordinary words on their vectors."""
    weights = torch.full((len(Category), len(Category)), 0.5).fill_diagonal_(0.1)
    weights[Category.OTHER, Category.OTHER] = 0.9
    return weights


@Gate.register("category")
class CategoryGate(Gate):
    """The thesis's lambda layer: one weight for each pair of categories.

    `initial` starts all sixteen at one value, in place of the thesis's start.
    """

    def __init__(self, initial: float | None = None, trainable: bool = True) -> None:
        super().__init__()
        weights = _thesis_weights()
        if initial is not None:
            weights.fill_(initial)
        self.weight = torch.nn.Parameter(weights, requires_grad=trainable)

    def table(self) -> Tensor:
        """λ by the premise token's category (rows) and the hypothesis token's (columns)."""
        return 1 - leaky_relu(1 - leaky_relu(self.weight, _LEAK), _LEAK)

    def forward(
        self,
        vectors_1: Tensor,
        vectors_2: Tensor,
        features_1: TokenFeatures,
        features_2: TokenFeatures,
    ) -> Tensor:
        rows = torch.nn.functional.embedding(features_1.categories, self.table())
        columns = features_2.categories.unsqueeze(1).expand(-1, rows.size(1), -1)
        return rows.gather(2, columns)
