"""What lambda attention and clues know of a sentence beside its vectors."""

from typing import NamedTuple

from allennlp.common.checks import ConfigurationError
from torch import Tensor

_READER_OPTIONS = {"roles": "roles", "relations": "relations", "link_ids": "relations"}


class TokenFeatures(NamedTuple):
    """Each of shape (batch, tokens), with 0 for padding."""

    categories: Tensor  # values of `Category`
    match_ids: Tensor  # local to the pair, and equal where the strings are
    value_ids: Tensor | None = None  # the same, where the values are
    shapes: Tensor | None = None  # values of `Shape`
    roles: Tensor | None = None  # values of `Role`, if the reader parses
    relations: Tensor | None = None  # values of `Relation`, if the reader relates quantities
    link_ids: Tensor | None = None  # likewise: equal where one quantity follows from the other

    def required(self, name: str) -> Tensor:
        if (feature := getattr(self, name)) is None:
            option = _READER_OPTIONS.get(name)
            advice = f'; set "{option}": true in the reader' if option else ""
            raise ConfigurationError(f"this model needs the tokens' {name}{advice}")
        return feature
