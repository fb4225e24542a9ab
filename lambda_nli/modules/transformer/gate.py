"""λ for each head of one layer, from two pieces' hidden states and their words' shapes."""

from torch import Tensor, nn
from torch.nn.functional import leaky_relu

from lambda_nli.text.pieces import Side
from lambda_nli.text.shapes import Shape

_LEAK = 0.1


class HeadGate(nn.Module):
    """Starts at exactly 1, where the leak keeps its gradient alive."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.by_state = nn.Linear(width, 2 * heads)
        self.by_shape = nn.Embedding(len(Side) * len(Shape), 2 * heads)
        # Adam moves every weight alike, so a wide layer would otherwise outrun the table.
        self._state_scale = width**-0.5
        self._heads = heads
        for parameter in self.parameters():
            nn.init.zeros_(parameter)

    def forward(self, hidden: Tensor, sided_shapes: Tensor) -> Tensor:
        """1 − λ, of shape (batch, heads, pieces, pieces)."""
        votes = self.by_state(hidden) * self._state_scale + self.by_shape(sided_shapes)
        as_query, as_key = votes.transpose(1, 2).split(self._heads, dim=1)
        opening = as_query.unsqueeze(3) + as_key.unsqueeze(2)
        return leaky_relu(1 - leaky_relu(1 - opening, _LEAK), _LEAK)
