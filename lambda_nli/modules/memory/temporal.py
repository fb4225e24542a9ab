"""Temporal encoding of a pair: one vector that still tells the premise from the hypothesis."""

import torch
from torch import Tensor

_INITIAL_STD = 0.5


class TemporalEncoding(torch.nn.Module):
    """A filter weighs each dimension of the premise and of the hypothesis, before their sum.

    With several `filters`, attention on the two sentences mixes them anew for each pair.
    """

    def __init__(self, width: int, filters: int = 1) -> None:
        super().__init__()
        self.filters = torch.nn.Parameter(_INITIAL_STD * torch.randn(filters, 2 * width))
        self.chooser = torch.nn.Linear(2 * width, filters) if filters > 1 else None

    def forward(self, premise: Tensor, hypothesis: Tensor) -> Tensor:
        both = torch.cat([premise, hypothesis], dim=-1)
        chosen = self.chooser(both).softmax(dim=-1) @ self.filters if self.chooser else self.filters
        first, second = (both * chosen).chunk(2, dim=-1)
        return first + second
