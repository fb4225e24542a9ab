"""A convolutional encoder, whose tokens are computed at once where an LSTM's wait in turn."""

import torch
from allennlp.modules import Seq2SeqEncoder
from torch import Tensor
from torch.nn.functional import pad


@Seq2SeqEncoder.register("dilated_convolution")
class DilatedConvolution(Seq2SeqEncoder):
    """Residual layers, each of which reads a token and one token on either side.

    The outputs at padded positions are arbitrary, not zero.

    # Parameters

    input_size : `int`
        The width of the input vectors.
    hidden_size : `int`
        The width of each layer, and of the output.
    dilations : `list[int]`, optional (default = `[1, 2, 4]`)
        For each layer, how far off the two other tokens are.
    """

    def __init__(
        self, input_size: int, hidden_size: int, dilations: list[int] | None = None
    ) -> None:
        super().__init__()
        self._input_size, self._hidden_size = input_size, hidden_size
        self._dilations = dilations or [1, 2, 4]
        is_resized = input_size != hidden_size
        self.resize = (torch.nn.Linear if is_resized else torch.nn.Identity)(
            input_size, hidden_size
        )
        self.norms = torch.nn.ModuleList(torch.nn.LayerNorm(hidden_size) for _ in self._dilations)
        self.layers = torch.nn.ModuleList(
            torch.nn.Linear(3 * hidden_size, hidden_size) for _ in self._dilations
        )
        self.output_norm = torch.nn.LayerNorm(hidden_size)
        # So that dot products of outputs start about as large as a BiLSTM's.
        torch.nn.init.constant_(self.output_norm.weight, hidden_size**-0.25)

    def get_input_dim(self) -> int:
        return self._input_size

    def get_output_dim(self) -> int:
        return self._hidden_size

    def is_bidirectional(self) -> bool:
        return True

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        states = self.resize(inputs)
        is_token = mask.unsqueeze(-1).to(states.dtype)
        for norm, layer, gap in zip(self.norms, self.layers, self._dilations, strict=True):
            own = norm(states) * is_token
            padded = pad(own, (0, 0, gap, gap))
            window = torch.cat([padded[:, : -2 * gap], own, padded[:, 2 * gap :]], dim=-1)
            states = states + layer(window).relu()
        return self.output_norm(states)
