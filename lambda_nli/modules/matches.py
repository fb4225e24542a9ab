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
    """Matches two tokens that are the same string, case included.

    # Parameters

    weight : `float`, optional (default = `1.0`)
        The score of a match, which is the thesis's w. Other pairs of tokens score 0.
    """

    _ids = "match_ids"

    def __init__(self, weight: float = 1.0) -> None:
        super().__init__()
        self._weight = float(weight)

    def forward(self, features_1: TokenFeatures, features_2: TokenFeatures) -> Tensor:
        ids_1 = features_1.required(self._ids).unsqueeze(2)
        ids_2 = features_2.required(self._ids).unsqueeze(1)
        return ((ids_1 == ids_2) & (ids_1 != 0)).float() * self._weight


@Match.register("value")
class ValueMatch(ExactMatch):
    """Matches two tokens that have one value, as "3" and "three" do (see `text.values`).

    # Parameters

    weight : `float`, optional (default = `1.0`)
        The score of a match, which is the thesis's w. Other pairs of tokens score 0.
    """

    _ids = "value_ids"
