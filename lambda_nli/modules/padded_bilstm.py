"""A BiLSTM that runs on padded batches, which on a CPU is much faster than packing them."""

import torch
from allennlp.modules import Seq2SeqEncoder
from torch import Tensor


def _reversal(mask: Tensor) -> Tensor:
    """The order of (batch × tokens) rows that reverses each sequence within its own length."""
    batch_size, width = mask.shape
    positions = torch.arange(width, device=mask.device)
    mirrored = torch.where(mask, mask.sum(dim=1, keepdim=True) - 1 - positions, positions)
    return (mirrored + width * torch.arange(batch_size, device=mask.device).unsqueeze(1)).flatten()


def _reorder(vectors: Tensor, order: Tensor) -> Tensor:
    return vectors.flatten(0, 1).index_select(0, order).view(vectors.shape)


@Seq2SeqEncoder.register("padded_bilstm")
class PaddedBiLstm(Seq2SeqEncoder):
    """Both directions meet the padding last, so it never reaches a real token's state.

    The outputs at padded positions are arbitrary, not zero.

    # Parameters

    input_size : `int`
        The width of the input vectors.
    hidden_size : `int`
        The width of each direction. The output is twice as wide.
    """

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.left_to_right = torch.nn.LSTM(input_size, hidden_size, batch_first=True)
        self.right_to_left = torch.nn.LSTM(input_size, hidden_size, batch_first=True)

    def get_input_dim(self) -> int:
        return self.left_to_right.input_size

    def get_output_dim(self) -> int:
        return 2 * self.left_to_right.hidden_size

    def is_bidirectional(self) -> bool:
        return True

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        reversal = _reversal(mask)
        forward_states, _ = self.left_to_right(inputs)
        backward_states, _ = self.right_to_left(_reorder(inputs, reversal))
        return torch.cat([forward_states, _reorder(backward_states, reversal)], dim=-1)
