"""Position encoding: a sum of word vectors in which a word's weights depend on its place."""

import torch
from allennlp.modules import Seq2VecEncoder
from torch import Tensor
from torch.nn.functional import embedding_bag


def _centred(count: int | Tensor, places: Tensor) -> Tensor:
    """Spreads the places 0 to count − 1 evenly between −1 and 1."""
    return (2 * places + 1) / count - 1


def positional_sum(table: Tensor, words: Tensor, mask: Tensor) -> Tensor:
    """(sentences, ..., width), from a `table` (vocabulary, ..., width) and rows of `words` in it.

    Dimension k of the word at place j has the weight 1 + centred(j) · centred(k). So a sentence
    is a plain sum over one table plus a weighted sum over another, and no tensor ever holds a
    vector for each token.
    """
    lengths = mask.sum(dim=1)
    places = _centred(
        lengths.clamp(min=1).unsqueeze(1), torch.arange(words.size(1), device=words.device)
    )[mask]
    width = table.size(-1)
    scaled = table * _centred(width, torch.arange(width, device=table.device))
    rows = words[mask]
    sums = embedding_bag(
        torch.stack([rows, rows + len(table)], dim=1).flatten(),
        torch.cat([table, scaled]).flatten(1),
        offsets=2 * (lengths.cumsum(dim=0) - lengths),
        mode="sum",
        per_sample_weights=torch.stack([torch.ones_like(places), places], dim=1)
        .flatten()
        .to(table),
    )
    return sums.view(len(words), *table.shape[1:])


@Seq2VecEncoder.register("positional_sum")
class PositionalSum(Seq2VecEncoder):
    """A sum of word vectors with the position encoding of Sukhbaatar et al. (2015).

    # Parameters

    input_size : `int`
        The width of the word vectors, and of the output.
    """

    def __init__(self, input_size: int) -> None:
        super().__init__()
        self._width = input_size

    def get_input_dim(self) -> int:
        return self._width

    def get_output_dim(self) -> int:
        return self._width

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        rows = torch.arange(mask.numel(), device=mask.device).view(mask.shape)
        return positional_sum(inputs.flatten(0, 1), rows, mask)
