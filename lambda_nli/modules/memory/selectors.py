"""What goes into memory: the base class, no pair at all, and the paper's fixed context."""

from typing import NamedTuple

import torch
from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from torch import Tensor

from lambda_nli.modules.memory.bank import MemoryBank, SizedByState


class Query(NamedTuple):
    premise: Tensor  # (batch, tokens): word ids, padded with 0
    hypothesis: Tensor
    own_row: Tensor  # (batch,): where the bank has this very pair, or −1


def require_count(name: str, value: object, least: int = 1) -> None:
    if not isinstance(value, int) or value < least:
        raise ConfigurationError(f"{name} must be a whole number from {least} up, not {value}")


class MemorySelector(SizedByState, Registrable):
    """Picks the rows of the bank that a batch reads.

    The bank holds `capacity` distinct training pairs in random order, or all of them for None.
    Outside training, the rows that a pair gets may depend on that pair alone.
    """

    def __init__(self, capacity: int | None) -> None:
        super().__init__()
        self.capacity = capacity

    def start(self, bank: MemoryBank) -> None:
        """Called once, when the bank has been filled."""

    def forward(self, bank: MemoryBank, query: Query) -> Tensor:
        """Rows of the bank: (memories,) for the whole batch, or (batch, memories)."""
        raise NotImplementedError

    def observe(self, rows: Tensor, weights: Tensor) -> None:
        """Called after each training step's hops, with their (batch, hops, memories) attention."""


@MemorySelector.register("empty")
class EmptyMemory(MemorySelector):
    """No memories, as an ablation. It takes no arguments."""

    def __init__(self) -> None:
        super().__init__(capacity=0)

    def forward(self, bank: MemoryBank, query: Query) -> Tensor:
        return query.own_row.new_zeros(0)


@MemorySelector.register("fixed")
class FixedContext(MemorySelector):
    """The same randomly chosen training pairs for every query.

    # Parameters

    size : `int`
        The number of pairs.
    """

    def __init__(self, size: int) -> None:
        require_count("the memory's size", size)
        super().__init__(capacity=size)

    def forward(self, bank: MemoryBank, query: Query) -> Tensor:
        return torch.arange(len(bank), device=query.own_row.device)
