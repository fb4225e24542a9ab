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
    """Encodes each sentence, aligns the two by attention, composes the comparisons, and pools.

    # Parameters

    embedder : `TextFieldEmbedder`
        Embeds the words of both sentences.
    encoder : `Seq2SeqEncoder`
        Encodes each sentence. The model supplies its `input_size`.
    attention : `MatrixAttention`, optional
        Scores each pair of tokens: `lambda`, or any of AllenNLP's. By default, the dot product.
    clues : `list[Clue]`, optional
        Extra features for each token, which are concatenated to the input of the comparison step.
    projection : `FeedForward`
        Projects each token's vector, its aligned vector, their difference and product, and the
        clues. The model supplies its `input_dim`.
    composer : `Seq2SeqEncoder`
        The inference composition layer, which reads the projections and is mean- and max-pooled.
    classifier : `FeedForward`
        Reads the two pooled sentences, concatenated. A linear layer to the labels is added.
    dropout : `float`, optional (default = `0.5`)
        Applied to the inputs of the encoder and the composer, and to the pooled vectors.
    initializer : `InitializerApplicator`, optional
        Initializes the parameters once the model is built.
    bfloat16 : `bool`, optional (default = `False`)
        Trains in bfloat16 on CPUs that have it. Evaluation is always in float32.
    """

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
