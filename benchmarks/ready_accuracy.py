"""Accuracy and calibration of the ready models, beside their baselines on the same pairs.

    python benchmarks/ready_accuracy.py
    python benchmarks/ready_accuracy.py --models peer --full --no-save   # one model, ahead of time

Every answer is kept in runs/predictions/, so a run that was stopped goes on where it was.
"""

import argparse
import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from answers import Answer, SavedAnswers, labels_of
from contenders import CONTENDERS, PEER, contents_key, title
from records import save
from scoring import accuracy, balanced_two_way, by_kind, sample, split_free_pairs

from lambda_nli.data.gold_labels import agree
from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.auditing.suite import FREE, built_in_suite

ORDINARY = ("snli:test", "mnli:dev_matched", "mnli:dev_mismatched", "sick:test")
TWO_WAY = ("vitaminc:dev", "paws_wiki:dev", "wanli:dev")
GENERATED = ("nc_controls:test", "rs_controls:test")
CONFIDENCE_BINS = 15
SYMMETRIC_PAIRS = 200


def outcomes(pairs: Sequence[Pair], answers: Sequence[Answer]) -> np.ndarray:
    return np.array(list(map(agree, [pair.label for pair in pairs], labels_of(answers))), float)


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    """The mean gap between confidence and accuracy, over bins of confidence of equal width."""
    bins = np.minimum(confidence * CONFIDENCE_BINS, CONFIDENCE_BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(right))


def score(pairs: Sequence[Pair], answers: Sequence[Answer], has_kinds: bool) -> dict[str, Any]:
    if has_kinds:
        return by_kind(pairs, labels_of(answers))
    confidence = np.array([max(answer.values()) for answer in answers])
    error = calibration_error(confidence, outcomes(pairs, answers))
    return accuracy(pairs, labels_of(answers)) | {
        "calibration_error": round(error, 4),
        "balanced_two_way": balanced_two_way(pairs, labels_of(answers)),
    }


def free_and_symmetric(model: SavedAnswers) -> dict[str, dict[str, float]]:
    """Entailed or not. The two splits of `rs_controls` have different verbs."""
    numeric, rest = split_free_pairs(built_in_suite().half(FREE).pairs)
    free = {"quantities_and_time": numeric, "rest": rest}
    symmetric = {
        split: sample(f"rs_controls:{split}", kinds=["symmetric_swapped"], cap=SYMMETRIC_PAIRS)
        for split in ("dev", "test")
    }
    return {
        "free": {
            group: balanced_two_way(pairs, labels_of(model.of(pairs)))
            for group, pairs in free.items()
        },
        "symmetric": {
            split: accuracy(pairs, labels_of(model.of(pairs)))["accuracy"]
            for split, pairs in symmetric.items()
        },
    }


def main() -> None:
    args = _arguments()
    models = {name: SavedAnswers(name, args.threads) for name in {*args.models, *args.full}}
    samples: dict[str, Any] = {title(name): {} for name in args.models}
    full: dict[str, Any] = {title(name): {} for name in args.full}
    for data in (*args.ordinary, *args.generated):
        has_kinds = data in args.generated
        size = {"cap_per_kind": args.pairs_per_kind} if has_kinds else {"cap": args.pairs}
        pairs = sample(data, **size)
        for name in args.models:
            samples[title(name)][data] = score(pairs, models[name].of(pairs), has_kinds)
        for name in args.full:
            whole = sample(data)
            full[title(name)][data] = score(whole, models[name].of(whole), has_kinds)
    for scores, names in ((samples, args.models), (full, args.full)):
        for name in names:
            scores[title(name)] |= free_and_symmetric(models[name])
    contents = {title(name): contents_key(name) for name in sorted(models)}
    record = {"peer": PEER, "contents": contents, "samples": samples, "full": full}
    if args.no_save:
        print(json.dumps(record, indent=2))
    else:
        save("ready_accuracy", record)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--models", nargs="*", default=CONTENDERS, help="scored on the samples")
    parser.add_argument("--full", nargs="*", default=["fast"], help="scored on the whole sets")
    parser.add_argument(
        "--ordinary", nargs="*", default=ORDINARY + TWO_WAY, help="scored by accuracy"
    )
    parser.add_argument("--generated", nargs="*", default=GENERATED, help="scored by kind")
    parser.add_argument("--pairs", type=int, default=1000, help="in a sample of an ordinary set")
    parser.add_argument("--pairs-per-kind", type=int, default=30, help="and of a generated one")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--no-save", action="store_true")
    return parser.parse_args()


if __name__ == "__main__":
    main()
