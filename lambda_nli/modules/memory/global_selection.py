"""Learns, by exploring the training pairs, which of them are worth keeping in memory."""

import numpy as np
import torch
from allennlp.common.checks import ConfigurationError
from torch import Tensor

from lambda_nli.modules.memory.bank import MemoryBank
from lambda_nli.modules.memory.selectors import MemorySelector, Query, require_count


@MemorySelector.register("global")
class GlobalSelection(MemorySelector):
    """A training step explores with probability η, and otherwise reads an LRU cache of pairs.

    To explore is to sample the memories from a policy over the candidates. Outside training nothing
    changes, and the memory is the cache.

    # Parameters

    size : `int`
        The number of pairs in the cache, and in a sample.
    candidates : `int`, optional
        Chooses among a random sample of this many training pairs. By default, among all.
    exploration : `float`, optional (default = `0.5`)
        The initial η.
    half_life : `int`, optional (default = `200`)
        The number of steps in which η halves.
    policy_rate : `float`, optional (default = `0.5`)
        How far the sampled pairs' probabilities move toward their shares of the attention. Their
        sum is kept.
    threshold : `float`, optional (default = `1.5`)
        The paper's τ. A pair that gets this many times a uniform share of the attention goes to the
        front of the cache, and the last one is evicted.
    """

    policy: Tensor
    cache: Tensor
    steps: Tensor

    def __init__(
        self,
        size: int,
        candidates: int | None = None,
        exploration: float = 0.5,
        half_life: int = 200,
        policy_rate: float = 0.5,
        threshold: float = 1.5,
    ) -> None:
        require_count("the memory's size", size)
        require_count("half_life", half_life)
        if candidates is not None:
            require_count("candidates", candidates, least=size)
        if not (0 <= exploration <= 1 and 0 <= policy_rate < 1):
            raise ConfigurationError("exploration must be in [0, 1], and policy_rate in [0, 1)")
        super().__init__(capacity=candidates)
        self._size = size
        self._exploration = exploration
        self._half_life = half_life
        self._policy_rate = policy_rate
        self._threshold = threshold
        self._is_exploring = False
        self.register_buffer("policy", torch.zeros(0, dtype=torch.float64))
        self.register_buffer("cache", torch.zeros(0, dtype=torch.long))
        self.register_buffer("steps", torch.tensor(0))

    @property
    def exploration(self) -> float:
        return self._exploration * 0.5 ** (int(self.steps) / self._half_life)

    def start(self, bank: MemoryBank) -> None:
        self.policy = self.policy.new_full((len(bank),), 1 / len(bank))
        self.cache = self.cache.new_tensor(range(min(self._size, len(bank))))

    def forward(self, bank: MemoryBank, query: Query) -> Tensor:
        if not self.training:
            return self.cache.clone()
        # Seeded by the step, so that a recovered run draws what the killed one would have.
        random = np.random.default_rng([torch.initial_seed(), int(self.steps)])
        self._is_exploring = random.random() < self.exploration
        if not self._is_exploring:
            return self.cache.clone()
        policy = self.policy.cpu().numpy()
        drawn = random.choice(len(policy), len(self.cache), replace=False, p=policy)
        return self.cache.new_tensor(drawn)

    def observe(self, rows: Tensor, weights: Tensor) -> None:
        self.steps += 1
        attention = weights.double().mean(dim=(0, 1))
        if not attention.sum():  # the only memory was the pair itself
            return
        shares = attention / attention.sum()
        if self._is_exploring:
            before = self.policy[rows]
            self.policy[rows] = before.lerp(before.sum() * shares, self._policy_rate)
        shares, order = shares.sort(descending=True, stable=True)
        used = rows[order[shares * len(rows) >= self._threshold]]
        unused = self.cache[~torch.isin(self.cache, used)]
        self.cache.copy_(torch.cat([used, unused])[: len(self.cache)])
