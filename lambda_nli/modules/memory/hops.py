"""Reads a memory by attention, several times over (Sukhbaatar et al. 2015)."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from lambda_nli.modules.memory.sparsemax import sparsemax

# Finite, so that a query with nothing to read gets zeros and not NaN.
_MASKED_SCORE = -1e30


class MemoryReading(NamedTuple):
    state: Tensor  # (..., width): the query plus all that it read
    weights: list[Tensor]  # for each hop, (..., memories)


class MemoryHops(torch.nn.Module):
    """Each hop scores the memories against the state, and adds their weighted sum to it.

    `scale` multiplies the scores. With `sparse`, most weights are exactly 0. While `linear` is
    set, the scores serve as weights without being normalised, which is the linear start.
    """

    def __init__(self, scale: float = 1.0, sparse: bool = False) -> None:
        super().__init__()
        self._scale = scale
        self._sparse = sparse
        self.linear = False

    def forward(self, query: Tensor, layers: Sequence[Tensor], mask: Tensor) -> MemoryReading:
        """`layers` holds the memories once more than there are hops.

        A hop scores one layer and reads the next, so one tensor repeated ties all embeddings.
        A layer is (memories, width) for all queries, or (..., memories, width) for each.
        `mask` (..., memories) says which memories each query may read.
        """
        state, weights = query, []
        for keys, values in zip(layers[:-1], layers[1:], strict=True):
            weights.append(self._weigh(_scores(self._scale * state, keys), mask))
            state = state + _weighted_sum(weights[-1], values)
        return MemoryReading(state, weights)

    def _weigh(self, scores: Tensor, mask: Tensor) -> Tensor:
        if self.linear or not scores.size(-1):
            return scores * mask
        scores = scores.masked_fill(~mask, _MASKED_SCORE)
        return (sparsemax(scores) if self._sparse else scores.softmax(dim=-1)) * mask


# Where each query has a memory of its own, broadcasting is faster than many tiny products.


def _scores(state: Tensor, keys: Tensor) -> Tensor:
    return state @ keys.T if keys.dim() == 2 else (state.unsqueeze(-2) * keys).sum(dim=-1)


def _weighted_sum(weights: Tensor, values: Tensor) -> Tensor:
    return weights @ values if values.dim() == 2 else (weights.unsqueeze(-1) * values).sum(dim=-2)
