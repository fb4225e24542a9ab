"""Seeded samples of test data, and the scores that the benchmarks report on them."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from more_itertools import partition

from lambda_nli.data.gold_labels import agree
from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.dataset_readers.mixes import MixPart
from lambda_nli.evaluation.auditing.free_kinds import FREE_KINDS
from lambda_nli.evaluation.experiments import scores
from lambda_nli.generators.named_sets import find_pair_file


def sample(data: str, **settings: Any) -> list[Pair]:
    """`settings` are the keys of a mix, such as `cap`, `cap_per_kind` and `slice`."""
    return list(MixPart(data, **settings).pairs(find_pair_file(data)))


def split_free_pairs(pairs: Sequence[Pair]) -> tuple[list[Pair], list[Pair]]:
    """Those on quantities and time, and the rest."""
    rest, numeric = partition(lambda p: FREE_KINDS[p.kind].group in ("quantities", "time"), pairs)
    return list(numeric), list(rest)


def accuracy(pairs: Sequence[Pair], predicted: Sequence[str]) -> dict[str, Any]:
    right = [agree(pair.label, label) for pair, label in zip(pairs, predicted, strict=True)]
    return {"pairs": len(pairs), "accuracy": round(mean(right), 4)}


def balanced_two_way(pairs: Sequence[Pair], predicted: Sequence[str]) -> float:
    """Entailed or not."""
    both = [
        (pair.label == ENTAILMENT, label == ENTAILMENT)
        for pair, label in zip(pairs, predicted, strict=True)
    ]
    recalls = (mean(ours == gold for gold, ours in both if gold == side) for side in (True, False))
    return round(mean(recalls), 4)


def by_kind(pairs: Sequence[Pair], predicted: Sequence[str]) -> dict[str, Any]:
    kinds, gold = [pair.kind for pair in pairs], [pair.label for pair in pairs]
    return {"pairs": len(pairs), **scores.by_kind(kinds, gold, predicted)}
