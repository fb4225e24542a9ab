"""Accuracy and F1, precision and recall for each label, and accuracy for each kind of pair."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import torch.distributed as distributed
from allennlp.common.util import is_distributed
from sklearn.metrics import f1_score, precision_recall_fscore_support

from lambda_nli.data.gold_labels import agree, two_way
from lambda_nli.data.labels import NOT_ENTAILMENT

Outcome = tuple[str, str, str]  # kind, gold label, predicted label


class PairMetrics:
    def __init__(self) -> None:
        self._counts: Counter[Outcome] = Counter()

    def add(self, kinds: Sequence[str], gold: Iterable[str], predicted: Iterable[str]) -> None:
        self._counts.update(zip(kinds, gold, predicted, strict=True))

    def running(self) -> dict[str, float]:
        """What the progress bar shows after each batch."""
        return {"accuracy": _accuracy(self._counts)}

    def finish(self) -> dict[str, float]:
        """Every metric, over all workers' pairs. Counting then starts again."""
        counts, self._counts = _from_all_workers(self._counts), Counter()
        metrics = {"accuracy": _accuracy(counts), **_label_scores(counts)}
        for kind in sorted({kind for kind, _, _ in counts if kind}):
            of_kind = {outcome: count for outcome, count in counts.items() if outcome[0] == kind}
            metrics[f"accuracy_{kind}"] = _accuracy(of_kind)
        return metrics


def _from_all_workers(counts: Counter[Outcome]) -> Counter[Outcome]:
    if not is_distributed():
        return counts
    gathered = [counts] * distributed.get_world_size()
    distributed.all_gather_object(gathered, counts)
    return sum(gathered, Counter())


def _accuracy(counts: Mapping[Outcome, int]) -> float:
    right = sum(count for (_, gold, predicted), count in counts.items() if agree(gold, predicted))
    return right / max(1, sum(counts.values()))


def _label_scores(counts: Mapping[Outcome, int]) -> dict[str, float]:
    """Of the labels that occur as gold; two-way if the model or any gold label is."""
    if not counts:
        return {"macro_f1": 0.0, "weighted_f1": 0.0}
    _, gold, predicted = map(list, zip(*counts, strict=True))
    if NOT_ENTAILMENT in gold + predicted:
        gold, predicted = list(map(two_way, gold)), list(map(two_way, predicted))
    labels = sorted(set(gold))
    settings = {"labels": labels, "sample_weight": list(counts.values()), "zero_division": 0}
    scores = {
        f"{average}_f1": float(f1_score(gold, predicted, average=average, **settings))
        for average in ("macro", "weighted")
    }
    precisions, recalls, _, _ = precision_recall_fscore_support(gold, predicted, **settings)
    for label, precision, recall in zip(labels, precisions, recalls, strict=True):
        scores |= {f"precision_{label}": float(precision), f"recall_{label}": float(recall)}
    return scores
