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


def _share_id(name: str, features_1: TokenFeatures, features_2: TokenFeatures) -> Tensor:
    ids_1, ids_2 = features_1.required(name).unsqueeze(2), features_2.required(name).unsqueeze(1)
    return (ids_1 == ids_2) & (ids_1 != 0)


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
        return _share_id(self._ids, features_1, features_2).float() * self._weight


@Match.register("value")
class ValueMatch(ExactMatch):
    """Matches two tokens that have one value, as "3" and "three" do (see `text.values`).

    # Parameters

    weight : `float`, optional (default = `1.0`)
        The score of a match, which is the thesis's w. Other pairs of tokens score 0.
    """

    _ids = "value_ids"


@Match.register("quantity")
class QuantityMatch(ValueMatch):
    """Matches by value, and also the words of two quantities if the hypothesis's follows.

    So "14 km" matches "over 8 miles". The reader must have `"relations": true`.

    # Parameters

    weight : `float`, optional (default = `1.0`)
        The score of a match, which is the thesis's w. Other pairs of tokens score 0.
    """

    def forward(self, features_1: TokenFeatures, features_2: TokenFeatures) -> Tensor:
        by_value = _share_id(self._ids, features_1, features_2)
        return (by_value | _share_id("link_ids", features_1, features_2)).float() * self._weight
