"""Scores of labelled pairs, beyond those that a model keeps as it trains."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import Any

from lambda_nli.data.gold_labels import two_way

# A kind with fewer pairs is too noisy to be averaged or to be called the worst.
FEWEST_IN_A_KIND = 20


def majority(gold: Sequence[str]) -> float:
    return max(Counter(gold).values()) / len(gold)


def two_way_accuracy(gold: Sequence[str], predicted: Sequence[str]) -> float:
    return mean(two_way(a) == two_way(b) for a, b in zip(gold, predicted, strict=True))


def by_kind(kinds: Sequence[str], gold: Sequence[str], predicted: Sequence[str]) -> dict[str, Any]:
    """Entailed against not, with every kind weighted equally."""
    outcomes = defaultdict(list)
    for kind, wanted, given in zip(kinds, gold, predicted, strict=True):
        outcomes[kind].append(two_way(wanted) == two_way(given))
    fewest = min(FEWEST_IN_A_KIND, max(map(len, outcomes.values())))
    shares = {kind: mean(right) for kind, right in sorted(outcomes.items()) if len(right) >= fewest}
    worst = min(shares, key=shares.__getitem__)
    return {
        "mean": round(mean(shares.values()), 4),
        "worst": round(shares[worst], 4),
        "worst_kind": worst,
        "kinds": {kind: round(share, 4) for kind, share in shares.items()},
    }
