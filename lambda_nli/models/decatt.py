"""The Decomposable Attention model (Parikh et al. 2016)."""

from typing import Any

import torch
from allennlp.data import Vocabulary
from allennlp.models import Model
from allennlp.modules import FeedForward, Seq2SeqEncoder
from allennlp.nn import InitializerApplicator
from torch import Tensor

from lambda_nli.models.align_and_compare import AlignAndCompare
from lambda_nli.modules.masking import sum_over_tokens


@Model.register("nli_decatt")
class DecAtt(AlignAndCompare):
    """Blind to word order, unless given an `encoder` such as `intra_attention`."""

    def __init__(
        self,
        vocab: Vocabulary,
        attend: FeedForward,
        comparer: FeedForward,
        encoder: Seq2SeqEncoder | None = None,
        initializer: InitializerApplicator | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.encoder = encoder
        self.attend = attend
        self.comparer = comparer
        if initializer:
            initializer(self)

    def encode(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        vectors = embedded if self.encoder is None else self.encoder(embedded, mask)
        return vectors, self.attend(vectors)

    def compare(self, vectors: Tensor, aligned: Tensor, mask: Tensor) -> Tensor:
        return self.comparer(torch.cat([vectors, aligned], dim=-1))

    def pool(self, compared: Tensor, mask: Tensor) -> Tensor:
        return sum_over_tokens(compared, mask)
