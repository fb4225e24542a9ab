"""What the models share that turn each sentence into one vector, without seeing the other."""

from typing import Any

import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.modules import Seq2VecEncoder, TextFieldEmbedder
from torch import Tensor
from torch.nn.functional import embedding

from lambda_nli.models.pair_classifier import PairClassifier
from lambda_nli.modules.memory.positional import PositionalSum, positional_sum


def word_ids(text: TextFieldTensors) -> Tensor:
    return text["tokens"]["tokens"]


class SentenceVectorModel(PairClassifier):
    """Reads word ids under the name "tokens". `dropout` acts on the sentences' vectors."""

    def __init__(
        self,
        vocab: Vocabulary,
        embedder: TextFieldEmbedder,
        encoder: Lazy[Seq2VecEncoder],
        dropout: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        if [name for name, _ in embedder.named_children()] != ["token_embedder_tokens"]:
            raise ConfigurationError('this model takes one token embedder, named "tokens"')
        self.embedder = embedder
        width = embedder.get_output_dim()
        self.encoder = encoder.construct(input_size=width, embedding_dim=width)
        self.dropout = torch.nn.Dropout(dropout)

    def encode(self, *batches: Tensor) -> list[Tensor]:
        """(sentences, width) for each batch of padded word ids."""
        # Each distinct word is embedded, and projected, once.
        distinct, rows = torch.cat([words.flatten() for words in batches]).unique(
            return_inverse=True
        )
        table = self.embedder({"tokens": {"tokens": distinct}})
        parts = rows.split([words.numel() for words in batches])
        return [
            self.dropout(self._encode(table, part.view(words.shape), words != 0))
            for words, part in zip(batches, parts, strict=True)
        ]

    def _encode(self, table: Tensor, rows: Tensor, mask: Tensor) -> Tensor:
        if isinstance(self.encoder, PositionalSum):
            return positional_sum(table, rows, mask)
        return self.encoder(embedding(rows, table), mask)
