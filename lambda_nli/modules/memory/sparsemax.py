"""Weights that sum to 1, like a softmax's, but are mostly 0 (Martins and Astudillo 2016)."""

import torch
from torch import Tensor

_INITIAL_TOP_K = 64


def sparsemax(scores: Tensor) -> Tensor:
    """The nearest point of the simplex: what each score has above a threshold of its row."""
    scores = scores - scores.detach().amax(dim=-1, keepdim=True)
    total = scores.size(-1)
    # Sorting thousands of scores is slow, and only those above the threshold are needed.
    count = min(_INITIAL_TOP_K, total)
    while True:
        top = scores.topk(count, dim=-1).values
        thresholds = (top.cumsum(dim=-1) - 1) / torch.arange(1, count + 1, device=scores.device)
        above = (top > thresholds).sum(dim=-1, keepdim=True)
        if count == total or above.max() < count:
            return (scores - thresholds.gather(-1, above - 1)).relu()
        count = min(4 * count, total)
