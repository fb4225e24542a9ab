"""What lambda attention knows of a sentence beside its vectors."""

from typing import NamedTuple

from torch import Tensor


class TokenFeatures(NamedTuple):
    categories: Tensor  # (batch, tokens), values of `Category`
    match_ids: Tensor  # (batch, tokens), local to the pair; 0 is padding
