"""Seeded samples of test data, and the scores that the benchmarks report on them."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import Any

from lambda_nli.data.gold_labels import agree, two_way
from lambda_nli.data.pairs import Pair
from lambda_nli.dataset_readers.mixes import MixPart
from lambda_nli.generators.named_sets import find_pair_file

# A kind with fewer pairs is too noisy to be averaged or to be called the worst.
FEWEST_IN_A_KIND = 20


def sample(data: str, **settings: Any) -> list[Pair]:
    """`settings` are the keys of a mix, such as `cap`, `cap_per_kind` and `slice`."""
    return list(MixPart(data, **settings).pairs(find_pair_file(data)))


def accuracy(pairs: Sequence[Pair], predicted: Sequence[str]) -> dict[str, Any]:
    right = [agree(pair.label, label) for pair, label in zip(pairs, predicted, strict=True)]
    return {"pairs": len(pairs), "accuracy": round(mean(right), 4)}


def by_kind(pairs: Sequence[Pair], predicted: Sequence[str]) -> dict[str, Any]:
    """Entailed against not, with every kind weighted equally."""
    outcomes = defaultdict(list)
    for pair, label in zip(pairs, predicted, strict=True):
        outcomes[pair.kind].append(two_way(pair.label) == two_way(label))
    kinds = {
        kind: mean(right)
        for kind, right in sorted(outcomes.items())
        if len(right) >= min(FEWEST_IN_A_KIND, max(map(len, outcomes.values())))
    }
    worst = min(kinds, key=kinds.get)
    return {
        "pairs": len(pairs),
        "mean": round(mean(kinds.values()), 4),
        "worst": round(kinds[worst], 4),
        "worst_kind": worst,
        "kinds": {kind: round(share, 4) for kind, share in kinds.items()},
    }
