"""An LSTM that reads a padded sentence into one vector."""

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.modules import Seq2VecEncoder
from torch import Tensor

from lambda_nli.modules.masking import max_over_tokens

# With the gates biased so, an untrained LSTM adds its words up instead of forgetting them.
_INPUT_BIAS, _FORGET_BIAS = -2.0, 5.0


@Seq2VecEncoder.register("padded_lstm")
class PaddedLstm(Seq2VecEncoder):
    """A left-to-right LSTM, pooled over the real tokens.

    # Parameters

    input_size : `int`
        The width of the input vectors.
    hidden_size : `int`
        The width of the state, and of the output.
    pooling : `str`, optional (default = `"last"`)
        "last" for the state at the last real token, or "max" for max-pooling over the states.
    """

    def __init__(self, input_size: int, hidden_size: int, pooling: str = "last") -> None:
        super().__init__()
        if pooling not in ("last", "max"):
            raise ConfigurationError(f'pooling must be "last" or "max", not "{pooling}"')
        self.lstm = torch.nn.LSTM(input_size, hidden_size, batch_first=True)
        self._pooling = pooling
        input_gate, forget_gate, _, _ = self.lstm.get_parameter("bias_hh_l0").data.chunk(4)
        input_gate += _INPUT_BIAS
        forget_gate += _FORGET_BIAS

    def get_input_dim(self) -> int:
        return self.lstm.input_size

    def get_output_dim(self) -> int:
        return self.lstm.hidden_size

    def extra_repr(self) -> str:
        return f"pooling={self._pooling}"

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        states, _ = self.lstm(inputs)
        if self._pooling == "max":
            return max_over_tokens(states, mask)
        return states[torch.arange(len(states), device=states.device), mask.sum(dim=1) - 1]
