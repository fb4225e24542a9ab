"""The outline that DecAtt and ESIM share: encode, align, compare, pool, classify."""

from typing import Any, NamedTuple

import torch
from allennlp.common import Lazy
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.modules import FeedForward, TextFieldEmbedder
from allennlp.modules.matrix_attention import DotProductMatrixAttention, MatrixAttention
from allennlp.nn.util import get_text_field_mask
from torch import Tensor

from lambda_nli.models.pair_classifier import PairClassifier
from lambda_nli.modules.clues import Clue
from lambda_nli.modules.lambda_attention import LambdaMatrixAttention, Scores
from lambda_nli.modules.masking import softmax_over_tokens
from lambda_nli.modules.sentence import Sentence
from lambda_nli.modules.token_features import TokenFeatures


class Inference(NamedTuple):
    logits: Tensor  # (batch, labels)
    scores: Tensor  # (batch, premise, hypothesis), as are the next three
    share: Tensor
    similarity: Tensor
    symbolic: Tensor
    premise_to_hypothesis: Tensor
    hypothesis_to_premise: Tensor


class AlignAndCompare(PairClassifier):
    """Subclasses give `encode`, `compare` and `pool`; the config gives the attention and clues."""

    def __init__(
        self,
        vocab: Vocabulary,
        embedder: TextFieldEmbedder,
        classifier: FeedForward,
        attention: Lazy[MatrixAttention] | None = None,
        clues: list[Lazy[Clue]] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.embedder = embedder
        self.classifier = classifier
        self.to_logits = torch.nn.Linear(classifier.get_output_dim(), len(self.labels))
        self._unbuilt = attention or Lazy(DotProductMatrixAttention), clues or []

    def build_alignment(self, vector_dim: int, key_dim: int) -> int:
        """Builds the attention and the clues for these widths, and gives the clues' own."""
        attention, clues = self._unbuilt
        del self._unbuilt
        self.attention = attention.construct(input_dim=key_dim)
        built = [clue.construct(input_dim=vector_dim) for clue in clues]
        self.clues = torch.nn.ModuleList(built)
        return sum(clue.get_output_dim() for clue in built)

    def encode(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """A sentence's vectors and its keys."""
        raise NotImplementedError

    def compare(self, sentence: Sentence, aligned: Tensor, clues: list[Tensor]) -> Tensor:
        """Each token against the part of the other sentence that it attends to."""
        raise NotImplementedError

    def pool(self, compared: Tensor, mask: Tensor) -> Tensor:
        """One vector for the sentence."""
        raise NotImplementedError

    def forward(  # type: ignore[override]
        self,
        premise: TextFieldTensors,
        hypothesis: TextFieldTensors,
        label: Tensor | None = None,
        kind: list[str] | None = None,
        **features: Tensor,
    ) -> dict[str, Tensor]:
        """`features` are the fields of `TokenFeatures`, as `premise_shapes` and so on."""
        with self.training_precision():
            inference = self.infer(
                *self._embed(premise, "premise_", features),
                *self._embed(hypothesis, "hypothesis_", features),
            )
        return self.verdict(inference.logits, label, kind) | {
            "premise_to_hypothesis": inference.premise_to_hypothesis,
            "hypothesis_to_premise": inference.hypothesis_to_premise,
            "lambda": inference.share,
        }

    def infer(
        self,
        premise: Tensor,
        premise_mask: Tensor,
        premise_features: TokenFeatures,
        hypothesis: Tensor,
        hypothesis_mask: Tensor,
        hypothesis_features: TokenFeatures,
    ) -> Inference:
        """From the embedded words on, which is the part that is exported."""
        first = Sentence(*self.encode(premise, premise_mask), premise_mask, premise_features)
        second = Sentence(
            *self.encode(hypothesis, hypothesis_mask), hypothesis_mask, hypothesis_features
        )
        scores = self._score(first, second)
        first_pooled, first_attention = self._attend_and_pool(first, second, scores.mixed)
        second_pooled, second_attention = self._attend_and_pool(
            second, first, scores.mixed.transpose(1, 2)
        )
        logits = self.to_logits(self.classifier(torch.cat([first_pooled, second_pooled], dim=-1)))
        return Inference(logits.float(), *scores, first_attention, second_attention)

    def _embed(
        self, text: TextFieldTensors, prefix: str, features: dict[str, Tensor]
    ) -> tuple[Tensor, Tensor, TokenFeatures]:
        own = {name: features.get(prefix + name) for name in TokenFeatures._fields}
        return self.embedder(text), get_text_field_mask(text), TokenFeatures._make(own.values())

    def _score(self, first: Sentence, second: Sentence) -> Scores:
        """For plain attention, λ is 1 throughout."""
        # In float32, because beside a match weight of 200 bfloat16 rounds to whole numbers.
        with torch.autocast(first.keys.device.type, enabled=False):
            keys = first.keys.float(), second.keys.float()
            if isinstance(self.attention, LambdaMatrixAttention):
                return self.attention.scores(*keys, first.features, second.features)
            scores = self.attention(*keys)
            return Scores(scores, torch.ones_like(scores), scores, torch.zeros_like(scores))

    def _attend_and_pool(
        self, sentence: Sentence, other: Sentence, scores: Tensor
    ) -> tuple[Tensor, Tensor]:
        attention = softmax_over_tokens(scores, other.mask)
        clues = [clue(sentence, other, attention) for clue in self.clues]
        compared = self.compare(sentence, attention @ other.vectors, clues)
        return self.pool(compared, sentence.mask), attention
