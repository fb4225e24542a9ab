"""Accuracy and calibration of the ready models, beside a hub cross-encoder on the same pairs.

    python benchmarks/ready_accuracy.py
    python benchmarks/ready_accuracy.py --models peer --full --no-save   # one model, ahead of time

Every answer is kept in runs/predictions/, so a run that was stopped goes on where it was.
"""

import argparse
import json
import sqlite3
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from contenders import CONTENDERS, PEER, contents_key, open_model, title
from more_itertools import chunked
from records import ROOT, save
from scoring import accuracy, by_kind, sample
from tqdm import tqdm

from lambda_nli.data.pairs import Pair
from lambda_nli.runtime.model import NliModel
from lambda_nli.training.gold_labels import agree

ORDINARY = ("snli:test", "mnli:dev_matched", "mnli:dev_mismatched", "sick:test")
GENERATED = ("nc_controls:test", "rs_controls:test")
CONFIDENCE_BINS = 15
PAIRS_PER_SAVE = 512

Answer = dict[str, float]


class SavedAnswers:
    """A model that is opened only for pairs that it has not answered before."""

    def __init__(self, name: str, threads: int) -> None:
        self._name = name
        self._threads = threads
        folder = ROOT / "runs" / "predictions"
        folder.mkdir(parents=True, exist_ok=True)
        self._store = sqlite3.connect(folder / f"{contents_key(name)}.sqlite", timeout=60)
        self._store.execute(
            "CREATE TABLE IF NOT EXISTS answers (pair TEXT PRIMARY KEY, answer TEXT)"
        )

    @cached_property
    def _model(self) -> NliModel:
        return open_model(self._name, self._threads)

    def of(self, pairs: Sequence[Pair]) -> list[Answer]:
        keys = [json.dumps([pair.premise, pair.hypothesis]) for pair in pairs]
        known = dict(self._store.execute("SELECT pair, answer FROM answers"))
        missing = sorted(set(keys) - set(known), key=lambda key: (len(key), key))
        for chunk in chunked(tqdm(missing, desc=title(self._name), delay=5), PAIRS_PER_SAVE):
            rows = self._model.probabilities(map(json.loads, chunk)).tolist()
            answers = [json.dumps(dict(zip(self._model.labels, row, strict=True))) for row in rows]
            new = dict(zip(chunk, answers, strict=True))
            with self._store:
                self._store.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?)", new.items())
            known |= new
        return [json.loads(known[key]) for key in keys]


def labels_of(answers: Sequence[Answer]) -> list[str]:
    return [max(answer, key=answer.get) for answer in answers]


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
    return accuracy(pairs, labels_of(answers)) | {"calibration_error": round(error, 4)}


def against_peer(right: np.ndarray, peer_right: np.ndarray) -> dict[str, float]:
    """Taken pair by pair, which is far less noisy than either accuracy."""
    gains = right - peer_right
    error = gains.std() / np.sqrt(len(gains))
    return {"minus_peer": round(gains.mean(), 4), "standard_error": round(error, 4)}


def main() -> None:
    args = _arguments()
    models = {name: SavedAnswers(name, args.threads) for name in {*args.models, *args.full}}
    samples: dict[str, Any] = {title(name): {} for name in args.models}
    full: dict[str, Any] = {title(name): {} for name in args.full}
    for data in (*args.ordinary, *args.generated):
        has_kinds = data in args.generated
        size = {"cap_per_kind": args.pairs_per_kind} if has_kinds else {"cap": args.pairs}
        pairs = sample(data, **size)
        answers = {name: models[name].of(pairs) for name in args.models}
        for name, given in answers.items():
            figures = score(pairs, given, has_kinds)
            if not has_kinds and name != "peer" and "peer" in answers:
                figures |= against_peer(outcomes(pairs, given), outcomes(pairs, answers["peer"]))
            samples[title(name)][data] = figures
        for name in args.full:
            whole = sample(data)
            full[title(name)][data] = score(whole, models[name].of(whole), has_kinds)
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
    parser.add_argument("--ordinary", nargs="*", default=ORDINARY, help="scored by accuracy")
    parser.add_argument("--generated", nargs="*", default=GENERATED, help="scored by kind")
    parser.add_argument("--pairs", type=int, default=2000, help="in a sample of an ordinary set")
    parser.add_argument("--pairs-per-kind", type=int, default=100, help="and of a generated one")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--no-save", action="store_true")
    return parser.parse_args()


if __name__ == "__main__":
    main()
