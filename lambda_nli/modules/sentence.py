"""One side of a batch of pairs, once encoded."""

from typing import NamedTuple

from torch import Tensor

from lambda_nli.modules.token_features import TokenFeatures


class Sentence(NamedTuple):
    vectors: Tensor  # (batch, tokens, width): what is compared
    keys: Tensor  # (batch, tokens, key width): what attention scores
    mask: Tensor  # (batch, tokens)
    features: TokenFeatures
