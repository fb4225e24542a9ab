"""The outline that DecAtt and ESIM share: encode, align, compare, pool, classify."""

from typing import Any, NamedTuple

import torch
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import FeedForward, TextFieldEmbedder
from allennlp.modules.matrix_attention import DotProductMatrixAttention, MatrixAttention
from allennlp.nn.util import get_text_field_mask
from torch import Tensor

from lambda_nli.data.labels import LABELS
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.lambda_attention import LambdaMatrixAttention
from lambda_nli.modules.masking import softmax_over_tokens
from lambda_nli.modules.token_features import TokenFeatures
from lambda_nli.training.gold_labels import agree, output_labels
from lambda_nli.training.metrics import PairMetrics

ARCHIVE_FORMAT_VERSION = 1


class Sentence(NamedTuple):
    vectors: Tensor  # (batch, tokens, width): what is compared
    keys: Tensor  # (batch, tokens, key width): what attention scores
    mask: Tensor  # (batch, tokens)
    features: TokenFeatures


def _cpu_has_bfloat16() -> bool:
    # Elsewhere bfloat16 is emulated, and slower than float32.
    return getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()


class AlignAndCompare(Model):
    """Subclasses give `encode`, `compare` and `pool`; the config gives the attention.

    `bfloat16` speeds up training on CPUs that have it. Evaluation is always in float32.
    """

    default_predictor = "nli_pairs"
    agreement: Tensor

    def __init__(
        self,
        vocab: Vocabulary,
        embedder: TextFieldEmbedder,
        classifier: FeedForward,
        attention: MatrixAttention | None = None,
        bfloat16: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.labels = output_labels(vocab.get_token_to_index_vocabulary("labels"))
        self.embedder = embedder
        self.attention = attention or DotProductMatrixAttention()
        self.classifier = classifier
        self.to_logits = torch.nn.Linear(classifier.get_output_dim(), len(self.labels))
        self._bfloat16 = bfloat16 and _cpu_has_bfloat16()
        self._metrics = PairMetrics()
        agreement = [[agree(gold, label) for label in self.labels] for gold in LABELS]
        self.register_buffer("agreement", torch.tensor(agreement), persistent=False)
        self.register_buffer("format_version", torch.tensor(ARCHIVE_FORMAT_VERSION))
        self.register_load_state_dict_pre_hook(_refuse_newer_format)

    def encode(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """A sentence's vectors and its keys."""
        raise NotImplementedError

    def compare(self, vectors: Tensor, aligned: Tensor, mask: Tensor) -> Tensor:
        """Each token against the part of the other sentence that it attends to."""
        raise NotImplementedError

    def pool(self, compared: Tensor, mask: Tensor) -> Tensor:
        """One vector for the sentence."""
        raise NotImplementedError

    def forward(
        self,
        premise: TextFieldTensors,
        premise_categories: Tensor,
        premise_match_ids: Tensor,
        hypothesis: TextFieldTensors,
        hypothesis_categories: Tensor,
        hypothesis_match_ids: Tensor,
        label: Tensor | None = None,
        kind: list[str] | None = None,
    ) -> dict[str, Tensor]:
        with torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16 and self.training):
            first = self._read(premise, TokenFeatures(premise_categories, premise_match_ids))
            second = self._read(
                hypothesis, TokenFeatures(hypothesis_categories, hypothesis_match_ids)
            )
            scores, share = self._score(first, second)  # (batch, premise, hypothesis)
            first_pooled, first_attention = self._judge(first, second, scores)
            second_pooled, second_attention = self._judge(second, first, scores.transpose(1, 2))
            pooled = torch.cat([first_pooled, second_pooled], dim=-1)
            logits = self.to_logits(self.classifier(pooled)).float()
        output = {
            "probabilities": logits.softmax(dim=-1),
            "premise_to_hypothesis": first_attention,
            "hypothesis_to_premise": second_attention,
            "lambda": share,
        }
        if label is not None:
            output["loss"] = self._loss(logits, label)
            self._count(logits, label, kind or [""] * len(label))
        return output

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return self._metrics.finish() if reset else self._metrics.running()

    def _read(self, text: TextFieldTensors, features: TokenFeatures) -> Sentence:
        mask = get_text_field_mask(text)
        return Sentence(*self.encode(self.embedder(text), mask), mask, features)

    def _score(self, first: Sentence, second: Sentence) -> tuple[Tensor, Tensor]:
        """Attention scores and λ, which is 1 throughout for plain attention."""
        # In float32, because beside a match weight of 200 bfloat16 rounds to whole numbers.
        with torch.autocast(first.keys.device.type, enabled=False):
            keys = first.keys.float(), second.keys.float()
            if isinstance(self.attention, LambdaMatrixAttention):
                return self.attention.scores_and_lambda(*keys, first.features, second.features)
            scores = self.attention(*keys)
            return scores, scores.new_ones(()).expand_as(scores)

    def _judge(self, sentence: Sentence, other: Sentence, scores: Tensor) -> tuple[Tensor, Tensor]:
        attention = softmax_over_tokens(scores, other.mask)
        compared = self.compare(sentence.vectors, attention @ other.vectors, sentence.mask)
        return self.pool(compared, sentence.mask), attention

    def _loss(self, logits: Tensor, label: Tensor) -> Tensor:
        """Cross-entropy, in which a gold not_entailment accepts neutral and contradiction alike."""
        accepted = logits.log_softmax(dim=-1).masked_fill(~self.agreement[label], -torch.inf)
        return -accepted.logsumexp(dim=-1).mean()

    def _count(self, logits: Tensor, label: Tensor, kinds: list[str]) -> None:
        gold = [LABELS[index] for index in label.tolist()]
        predicted = [self.labels[index] for index in logits.argmax(dim=-1).tolist()]
        self._metrics.add(kinds, gold, predicted)


def _refuse_newer_format(model: Model, state: dict[str, Tensor], prefix: str, *_: Any) -> None:
    version = int(state.get(f"{prefix}format_version", ARCHIVE_FORMAT_VERSION))
    if version > ARCHIVE_FORMAT_VERSION:
        raise LambdaNliError(
            f"this model has format version {version}; upgrade lambda-nli to use it"
        )
