"""Embeds the words of the vocabulary, and those outside it, from the same pretrained vectors."""

from typing import Any

import numpy as np
import torch
from allennlp.data import Vocabulary
from allennlp.modules import TokenEmbedder
from torch import Tensor

from lambda_nli.errors import LambdaNliError
from lambda_nli.text.word_vectors import load_vectors


@TokenEmbedder.register("word_vectors")
class WordVectorEmbedder(TokenEmbedder):
    """Pretrained embeddings, also for words outside the vocabulary.

    It goes with the `word_vectors` indexer, which gives an unseen word the id −1 − its row. Only
    trained vectors are stored in an archive; the rest are read from `vectors` again.

    # Parameters

    vectors : `str`
        A spaCy model's name, the path of a GloVe or word2vec text file, or `hashed:WIDTH` for fixed
        random vectors.
    trainable : `bool`, optional (default = `False`)
        Fine-tunes the vectors of the vocabulary's words.
    projection_dim : `int`, optional
        Adds a linear projection to this width.
    """

    weight: Tensor
    fingerprint: Tensor

    def __init__(
        self,
        vocab: Vocabulary,
        vectors: str,
        trainable: bool = False,
        projection_dim: int | None = None,
    ) -> None:
        super().__init__()
        self._source = vectors
        table = self._pretrained_vectors(vocab, first_id=0)
        if trainable:
            self.weight = torch.nn.Parameter(table)
        else:
            self.register_buffer("weight", table, persistent=False)
        self.register_buffer("fingerprint", torch.tensor(load_vectors(vectors).fingerprint))
        self.register_load_state_dict_pre_hook(WordVectorEmbedder._refuse_other_vectors)
        self._output_dim = projection_dim or table.size(1)
        self.projection = (
            torch.nn.Linear(table.size(1), projection_dim)
            if projection_dim
            else torch.nn.Identity()
        )

    def get_output_dim(self) -> int:
        return self._output_dim

    def forward(self, tokens: Tensor) -> Tensor:
        embedded = torch.nn.functional.embedding(tokens.clamp(min=0), self.weight, padding_idx=0)
        unseen = tokens < 0
        if unseen.any():
            vectors = load_vectors(self._source).take((-1 - tokens[unseen]).cpu().numpy())
            embedded[unseen] = torch.from_numpy(vectors).to(embedded)
        return self.projection(embedded)

    def extend_vocab(self, vocab: Vocabulary, **_: Any) -> None:
        """AllenNLP calls this when the vocabulary has grown."""
        added = self._pretrained_vectors(vocab, first_id=len(self.weight))
        self.weight.data = torch.cat([self.weight.data, added.to(self.weight)])

    def _pretrained_vectors(self, vocab: Vocabulary, first_id: int) -> Tensor:
        vectors = load_vectors(self._source)
        ids = range(first_id, vocab.get_vocab_size())
        rows = [vectors.row(vocab.get_token_from_index(word_id)) for word_id in ids]
        return torch.from_numpy(vectors.take(np.array(rows, dtype=np.int64)))

    def _refuse_other_vectors(self, state: dict[str, Tensor], prefix: str, *_: Any) -> None:
        if int(state.get(f"{prefix}fingerprint", self.fingerprint)) != int(self.fingerprint):
            raise LambdaNliError(
                f"the word vectors in {self._source} are not those that this model was trained on"
            )
