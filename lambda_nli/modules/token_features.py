"""What lambda attention and clues know of a sentence beside its vectors."""

from typing import NamedTuple

from allennlp.common.checks import ConfigurationError
from torch import Tensor


class TokenFeatures(NamedTuple):
    """Each of shape (batch, tokens), with 0 for padding."""

    categories: Tensor  # values of `Category`
    match_ids: Tensor  # local to the pair, and equal where the strings are
    value_ids: Tensor | None = None  # the same, where the values are
    shapes: Tensor | None = None  # values of `Shape`
    roles: Tensor | None = None  # values of `Role`, if the reader parses

    def required(self, name: str) -> Tensor:
        if (feature := getattr(self, name)) is None:
            advice = '; set "roles": true in the reader' if name == "roles" else ""
            raise ConfigurationError(f"this model needs the tokens' {name}{advice}")
        return feature
