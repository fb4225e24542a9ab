"""The Enhanced Sequential Inference Model (Chen et al. 2017)."""

from typing import Any

import torch
from allennlp.common import Lazy
from allennlp.data import Vocabulary
from allennlp.models import Model
from allennlp.modules import FeedForward, InputVariationalDropout, Seq2SeqEncoder
from allennlp.nn import InitializerApplicator
from torch import Tensor

from lambda_nli.models.align_and_compare import AlignAndCompare
from lambda_nli.modules.masking import max_over_tokens, mean_over_tokens
from lambda_nli.modules.sentence import Sentence


@Model.register("nli_esim")
class Esim(AlignAndCompare):
    def __init__(
        self,
        vocab: Vocabulary,
        encoder: Lazy[Seq2SeqEncoder],
        projection: Lazy[FeedForward],
        composer: Seq2SeqEncoder,
        dropout: float = 0.5,
        initializer: InitializerApplicator | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        # Built here, so that a config need not know how wide its word vectors are.
        self.encoder = encoder.construct(input_size=self.embedder.get_output_dim())
        width = self.encoder.get_output_dim()
        clue_width = self.build_alignment(vector_dim=width, key_dim=width)
        self.projection = projection.construct(input_dim=4 * width + clue_width)
        self.composer = composer
        self.sequence_dropout = InputVariationalDropout(dropout)
        self.dropout = torch.nn.Dropout(dropout)
        if initializer:
            initializer(self)

    def encode(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        encoded = self.encoder(self.sequence_dropout(embedded), mask)
        return encoded, encoded

    def compare(self, sentence: Sentence, aligned: Tensor, clues: list[Tensor]) -> Tensor:
        own = sentence.vectors
        enhanced = torch.cat([own, aligned, own - aligned, own * aligned, *clues], dim=-1)
        return self.composer(self.sequence_dropout(self.projection(enhanced)), sentence.mask)

    def pool(self, compared: Tensor, mask: Tensor) -> Tensor:
        pooled = [mean_over_tokens(compared, mask), max_over_tokens(compared, mask)]
        return self.dropout(torch.cat(pooled, dim=-1))
