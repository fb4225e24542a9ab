"""Matches give the symbolic score of a pair of tokens."""

import torch
from allennlp.common import Registrable
from torch import Tensor

from lambda_nli.modules.token_features import TokenFeatures


class Match(torch.nn.Module, Registrable):
    default_implementation = "exact"

    def forward(self, features_1: TokenFeatures, features_2: TokenFeatures) -> Tensor:
        """Scores of shape (batch, tokens_1, tokens_2)."""
        raise NotImplementedError


@Match.register("exact")
class ExactMatch(Match):
    """`weight` (the thesis's w) where two tokens are the same string, and 0 elsewhere."""

    def __init__(self, weight: float) -> None:
        super().__init__()
        self._weight = float(weight)

    def forward(self, features_1: TokenFeatures, features_2: TokenFeatures) -> Tensor:
        ids_1 = features_1.match_ids.unsqueeze(2)
        ids_2 = features_2.match_ids.unsqueeze(1)
        return ((ids_1 == ids_2) & (ids_1 != 0)) * self._weight
