"""The sum of embeddings and the Pair-LSTM, which differ only in their encoder."""

from typing import Any

import torch
from allennlp.common import Lazy
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import FeedForward
from torch import Tensor

from lambda_nli.models.sentence_vectors import SentenceVectorModel, word_ids


@Model.register("nli_siamese")
class Siamese(SentenceVectorModel):
    """Encodes each sentence into one vector with shared weights, and classifies the two.

    # Parameters

    embedder : `TextFieldEmbedder`
        Embeds the words, with one token embedder named "tokens".
    encoder : `Seq2VecEncoder`
        Turns a sentence into one vector. The model supplies its input width.
    classifier : `FeedForward`
        Reads the concatenated vectors. The model supplies its `input_dim`, and adds a linear layer
        to the labels.
    compare : `bool`, optional (default = `False`)
        Also gives the classifier the vectors' absolute difference and their product.
    dropout : `float`, optional (default = `0.0`)
        Applied to the sentence vectors.
    bfloat16 : `bool`, optional (default = `False`)
        Trains in bfloat16 on CPUs that have it. Evaluation is always in float32.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        classifier: Lazy[FeedForward],
        compare: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self._compare = compare
        width = self.encoder.get_output_dim()
        self.classifier = classifier.construct(input_dim=(4 if compare else 2) * width)
        self.to_logits = torch.nn.Linear(self.classifier.get_output_dim(), len(self.labels))

    def forward(  # type: ignore[override]
        self,
        premise: TextFieldTensors,
        hypothesis: TextFieldTensors,
        label: Tensor | None = None,
        kind: list[str] | None = None,
        **unused_features: Tensor,
    ) -> dict[str, Tensor]:
        with self.training_precision():
            first, second = self.encode(word_ids(premise), word_ids(hypothesis))
            compared = [(first - second).abs(), first * second] if self._compare else []
            logits = self.to_logits(self.classifier(torch.cat([first, second, *compared], dim=-1)))
        return self.verdict(logits.float(), label, kind)
