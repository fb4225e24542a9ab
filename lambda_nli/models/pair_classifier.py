"""What every model here shares: its labels, loss, metrics and archive format."""

from typing import Any

import torch
from allennlp.data import Vocabulary
from allennlp.models import Model
from torch import Tensor

from lambda_nli.data.gold_labels import agree, output_labels
from lambda_nli.data.labels import LABELS
from lambda_nli.models.archive_format import add_format_version
from lambda_nli.models.metrics import PairMetrics


def _cpu_has_bfloat16() -> bool:
    # Elsewhere bfloat16 is emulated, and slower than float32.
    return getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()


class PairClassifier(Model):
    """`bfloat16` speeds up training on CPUs that have it. Evaluation is always in float32."""

    default_predictor = "nli_pairs"
    agreement: Tensor

    def __init__(self, vocab: Vocabulary, bfloat16: bool = False, **kwargs: Any) -> None:
        super().__init__(vocab, **kwargs)
        self.set_labels(output_labels(vocab.get_token_to_index_vocabulary("labels")))
        self._bfloat16 = bfloat16 and _cpu_has_bfloat16()
        self._metrics = PairMetrics()
        add_format_version(self)

    def set_labels(self, labels: tuple[str, ...]) -> None:
        """Names the logits, which by default follow from the labels seen in training."""
        self.labels = labels
        agreement = [[agree(gold, label) for label in labels] for gold in LABELS]
        self.register_buffer("agreement", torch.tensor(agreement), persistent=False)

    def training_precision(self) -> torch.autocast:
        return torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16 and self.training)

    def verdict(
        self, logits: Tensor, label: Tensor | None, kind: list[str] | None
    ) -> dict[str, Tensor]:
        """The probabilities. With gold labels also the loss, and the metrics count the batch."""
        output = {"probabilities": logits.softmax(dim=-1)}
        if label is not None:
            output["loss"] = self.losses(logits, label).mean()
            likeliest = label.argmax(dim=-1) if label.is_floating_point() else label
            gold = [LABELS[index] for index in likeliest.tolist()]
            predicted = [self.labels[index] for index in logits.argmax(dim=-1).tolist()]
            self._metrics.add(kind or [""] * len(gold), gold, predicted)
        return output

    def losses(self, logits: Tensor, label: Tensor) -> Tensor:
        """Cross-entropy, in which a gold not_entailment accepts neutral and contradiction alike.

        `label` is each pair's place in LABELS or, in distillation, a probability for each.
        """
        log_probabilities = logits.log_softmax(dim=-1).unsqueeze(1)
        by_gold = -torch.where(self.agreement, log_probabilities, -torch.inf).logsumexp(dim=-1)
        if label.is_floating_point():
            return (label * by_gold).sum(dim=-1)
        return by_gold.gather(1, label.unsqueeze(1)).squeeze(1)

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return self._metrics.finish() if reset else self._metrics.running()
