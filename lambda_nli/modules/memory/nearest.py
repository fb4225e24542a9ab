"""Retrieves, for each pair, the training pairs that are worded most like it."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor

from lambda_nli.modules.memory.bank import MemoryBank, StoredPair, WordIds, unpadded
from lambda_nli.modules.memory.selectors import MemorySelector, Query, require_count


class _TfIdfIndex:
    """Cosines between sets of words weighted by IDF, with the two sides kept apart.

    A sparse product sums each row by itself, so not even rounding depends on the batch. With
    dense vectors it does, and near ties would then be broken differently.
    """

    def __init__(self, pairs: Sequence[StoredPair]) -> None:
        self.pairs = pairs
        self._word_count = 1 + max(max(0, *pair.premise, *pair.hypothesis) for pair in pairs)
        present = self._presence([(pair.premise, pair.hypothesis) for pair in pairs])
        idf = 1 + np.log((1 + len(pairs)) / (1 + present.sum(axis=0)))
        lengths = np.sqrt(present @ idf**2).clip(min=1)
        self._columns = csr_array((present * idf**2 / lengths[:, None]).T, dtype=np.float32)

    def similarities(self, pairs: Sequence[tuple[WordIds, WordIds]]) -> Tensor:
        """(pairs, stored pairs), each row up to a factor of its own."""
        return torch.from_numpy((self._presence(pairs) @ self._columns).toarray())

    def _presence(self, pairs: Sequence[tuple[WordIds, WordIds]]) -> csr_array:
        columns, bounds = [], [0]
        for pair in pairs:
            for side, sentence in enumerate(pair):
                known = sorted({word for word in sentence if 0 < word < self._word_count})
                columns += [side * self._word_count + word for word in known]
            bounds.append(len(columns))
        ones = np.ones(len(columns), dtype=np.float32)
        return csr_array((ones, columns, bounds), shape=(len(pairs), 2 * self._word_count))


@MemorySelector.register("nearest")
class NearestPairs(MemorySelector):
    """The nearest training pairs by TF-IDF, nearest first, without the pair itself.

    # Parameters

    size : `int`
        The number of pairs to retrieve.
    candidates : `int`, optional
        Chooses among a random sample of this many training pairs. By default, among all.
    """

    def __init__(self, size: int, candidates: int | None = None) -> None:
        require_count("the memory's size", size)
        if candidates is not None:
            require_count("candidates", candidates, least=size)
        super().__init__(capacity=candidates)
        self._size = size
        self._index: _TfIdfIndex | None = None

    def forward(self, bank: MemoryBank, query: Query) -> Tensor:
        if self._index is None or self._index.pairs is not bank.pairs:
            self._index = _TfIdfIndex(bank.pairs)
        pairs = list(zip(unpadded(query.premise), unpadded(query.hypothesis), strict=True))
        scores = self._index.similarities(pairs)
        own_row = query.own_row.cpu()
        stored = own_row >= 0
        scores[stored, own_row[stored]] = -1
        return scores.topk(min(self._size, len(bank)), dim=1).indices.to(query.own_row.device)
