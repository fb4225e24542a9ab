"""Operations over padded tokens whose result does not depend on the padding."""

import torch
from torch import Tensor


def softmax_over_tokens(scores: Tensor, mask: Tensor) -> Tensor:
    """Normalises (batch, rows, tokens) over the tokens that (batch, tokens) marks as real."""
    return scores.masked_fill(~mask.unsqueeze(1), -torch.inf).softmax(dim=-1)


def sum_over_tokens(vectors: Tensor, mask: Tensor) -> Tensor:
    return torch.bmm(mask.unsqueeze(1).to(vectors.dtype), vectors).squeeze(1)


def mean_over_tokens(vectors: Tensor, mask: Tensor) -> Tensor:
    return sum_over_tokens(vectors, mask) / mask.sum(dim=1, keepdim=True)


def max_over_tokens(vectors: Tensor, mask: Tensor) -> Tensor:
    lowered = vectors + torch.where(mask, 0.0, -torch.inf).to(vectors.dtype).unsqueeze(-1)
    return lowered.max(dim=1).values
