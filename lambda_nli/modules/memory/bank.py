"""The training pairs that a model may remember, stored among its weights."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

import torch
from torch import Tensor

WordIds = tuple[int, ...]


class StoredPair(NamedTuple):
    premise: WordIds
    hypothesis: WordIds
    label: int = -1  # its place in LABELS, if labels are kept


class SizedByState(torch.nn.Module):
    """Its buffers take their shapes from stored weights, since a config cannot know them."""

    def _load_from_state_dict(self, state: dict[str, Tensor], prefix: str, *args: Any) -> None:
        for name, own in list(self.named_buffers(recurse=False)):
            if prefix + name in state:
                setattr(self, name, own.new_empty(state[prefix + name].shape))
        super()._load_from_state_dict(state, prefix, *args)


class MemoryBank(SizedByState):
    """Word ids end to end, with each pair's premise before its hypothesis."""

    words: Tensor
    bounds: Tensor
    labels: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("words", torch.zeros(0, dtype=torch.int32))
        self.register_buffer("bounds", torch.zeros(1, dtype=torch.long))
        self.register_buffer("labels", torch.zeros(0, dtype=torch.long))

    def __len__(self) -> int:
        return len(self.labels)

    def fill(self, pairs: Sequence[StoredPair]) -> None:
        sentences = [sentence for pair in pairs for sentence in (pair.premise, pair.hypothesis)]
        self.words = self.words.new_tensor(list(chain.from_iterable(sentences)))
        self.bounds = self.bounds.new_tensor([0, *map(len, sentences)]).cumsum(dim=0)
        self.labels = self.labels.new_tensor([pair.label for pair in pairs])
        self._clear_cached_properties()

    @cached_property
    def pairs(self) -> list[StoredPair]:
        words = self.words.tolist()
        sentences = [tuple(words[start:end]) for start, end in pairwise(self.bounds.tolist())]
        return list(map(StoredPair, sentences[::2], sentences[1::2], self.labels.tolist()))

    def take(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The premises and the hypotheses of these rows, padded with 0."""
        return self._padded(2 * rows), self._padded(2 * rows + 1)

    def find(self, premises: Tensor, hypotheses: Tensor) -> Tensor:
        """The row that has the very words of each pair, or −1."""
        wanted = zip(unpadded(premises), unpadded(hypotheses), strict=True)
        return premises.new_tensor([self._row_of_pair.get(pair, -1) for pair in wanted])

    @cached_property
    def _row_of_pair(self) -> dict[tuple[WordIds, WordIds], int]:
        return {(pair.premise, pair.hypothesis): row for row, pair in enumerate(self.pairs)}

    def _padded(self, sentences: Tensor) -> Tensor:
        starts, ends = self.bounds[sentences].unsqueeze(1), self.bounds[sentences + 1].unsqueeze(1)
        places = starts + torch.arange(int((ends - starts).max()), device=starts.device)
        return self.words[torch.minimum(places, ends - 1)].long() * (places < ends)

    def _clear_cached_properties(self) -> None:
        vars(self).pop("pairs", None)
        vars(self).pop("_row_of_pair", None)

    def _load_from_state_dict(self, *args: Any) -> None:
        super()._load_from_state_dict(*args)
        self._clear_cached_properties()


def unpadded(sentences: Tensor) -> list[WordIds]:
    return [tuple(filter(None, sentence)) for sentence in sentences.tolist()]
