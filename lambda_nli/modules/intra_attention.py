"""DecAtt's optional attention within one sentence (Parikh et al. 2016)."""

import torch
from allennlp.modules import FeedForward, Seq2SeqEncoder
from torch import Tensor

from lambda_nli.modules.masking import softmax_over_tokens


@Seq2SeqEncoder.register("intra_attention")
class IntraAttention(Seq2SeqEncoder):
    """Concatenates each token with a summary of its sentence, weighted by content and distance.

    # Parameters

    feedforward : `FeedForward`
        Maps each token's vector to the key that self-attention scores.
    max_distance : `int`, optional (default = `10`)
        Each signed distance up to this has its own bias. All those beyond it on one side share one.
    """

    def __init__(self, feedforward: FeedForward, max_distance: int = 10) -> None:
        super().__init__()
        self.feedforward = feedforward
        self._reach = max_distance + 1
        self.distance_bias = torch.nn.Parameter(torch.zeros(2 * self._reach + 1))

    def get_input_dim(self) -> int:
        return self.feedforward.get_input_dim()

    def get_output_dim(self) -> int:
        return 2 * self.get_input_dim()

    def is_bidirectional(self) -> bool:
        return False

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        keys = self.feedforward(inputs)
        positions = torch.arange(inputs.size(1), device=inputs.device)
        distances = (positions - positions.unsqueeze(1)).clamp(-self._reach, self._reach)
        scores = keys @ keys.transpose(1, 2) + self.distance_bias[distances + self._reach]
        return torch.cat([inputs, softmax_over_tokens(scores, mask) @ inputs], dim=-1)
