"""The Decomposable Attention model (Parikh et al. 2016)."""

from typing import Any

import torch
from allennlp.common import Lazy
from allennlp.data import Vocabulary
from allennlp.models import Model
from allennlp.modules import FeedForward, Seq2SeqEncoder
from allennlp.nn import InitializerApplicator
from torch import Tensor

from lambda_nli.models.align_and_compare import AlignAndCompare
from lambda_nli.modules.masking import sum_over_tokens
from lambda_nli.modules.sentence import Sentence


@Model.register("nli_decatt")
class DecAtt(AlignAndCompare):
    """Attends, compares and sums. Blind to word order without the `order` clue or an `encoder`.

    # Parameters

    embedder : `TextFieldEmbedder`
        Embeds the words of both sentences.
    encoder : `Seq2SeqEncoder`, optional
        Encodes each sentence first, as `intra_attention` does.
    attend : `FeedForward`
        The paper's F: maps each token's vector to the key that attention scores.
    attention : `MatrixAttention`, optional
        Scores each pair of tokens: `lambda`, or any of AllenNLP's. By default, the dot product.
    clues : `list[Clue]`, optional
        Extra features for each token, which are concatenated to the input of the comparison step.
    comparer : `FeedForward`
        The paper's G: reads each token's vector, its aligned vector and the clues. The model
        supplies its `input_dim`.
    classifier : `FeedForward`
        Reads the two pooled sentences, concatenated. A linear layer to the labels is added.
    initializer : `InitializerApplicator`, optional
        Initializes the parameters once the model is built.
    bfloat16 : `bool`, optional (default = `False`)
        Trains in bfloat16 on CPUs that have it. Evaluation is always in float32.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        attend: FeedForward,
        comparer: Lazy[FeedForward],
        encoder: Seq2SeqEncoder | None = None,
        initializer: InitializerApplicator | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.encoder = encoder
        self.attend = attend
        width = attend.get_input_dim()
        clue_width = self.build_alignment(vector_dim=width, key_dim=attend.get_output_dim())
        self.comparer = comparer.construct(input_dim=2 * width + clue_width)
        if initializer:
            initializer(self)

    def encode(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        vectors = embedded if self.encoder is None else self.encoder(embedded, mask)
        return vectors, self.attend(vectors)

    def compare(self, sentence: Sentence, aligned: Tensor, clues: list[Tensor]) -> Tensor:
        return self.comparer(torch.cat([sentence.vectors, aligned, *clues], dim=-1))

    def pool(self, compared: Tensor, mask: Tensor) -> Tensor:
        return sum_over_tokens(compared, mask)
