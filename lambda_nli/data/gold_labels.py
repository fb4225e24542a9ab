"""How a model's labels meet gold labels, when either may be two-way or three-way."""

from collections.abc import Collection

from lambda_nli.data.labels import CONTRADICTION, ENTAILMENT, NEUTRAL, NOT_ENTAILMENT


def output_labels(seen: Collection[str]) -> tuple[str, ...]:
    """Two-way if training saw no finer label than not_entailment, and else three-way.

    Stored models depend on the order.
    """
    if NOT_ENTAILMENT in seen and NEUTRAL not in seen and CONTRADICTION not in seen:
        return (ENTAILMENT, NOT_ENTAILMENT)
    return (ENTAILMENT, NEUTRAL, CONTRADICTION)


def two_way(label: str) -> str:
    return label if label == ENTAILMENT else NOT_ENTAILMENT


def agree(gold: str, predicted: str) -> bool:
    if NOT_ENTAILMENT in (gold, predicted):
        return two_way(gold) == two_way(predicted)
    return gold == predicted
