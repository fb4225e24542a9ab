"""Serves an NLI model of the transformers library behind `load`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lambda_nli.data.labels import ENTAILMENT, LABELS, THREE_WAY, LabelReader
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.hub import pinned
from lambda_nli.modules.transformer.checkpoints import commit_of, load_config, output_names
from lambda_nli.modules.transformer.pretrained_classifier import PretrainedClassifier
from lambda_nli.runtime.engine import AttentionMaps, TextPair


class PretrainedEngine:
    """Pickles as its folder, or as its hub name and commit."""

    def __init__(self, source: str, threads: int | None) -> None:
        config = load_config(source)
        own_labels = _read_labels(source, output_names(config))  # before any weights are fetched
        self.labels = tuple(label for label in LABELS if label in own_labels)
        self._columns = [own_labels.index(label) for label in self.labels]
        self._source = pinned(source, commit_of(config))
        self._threads = threads
        self._classifier = PretrainedClassifier(self._source, threads)

    def __repr__(self) -> str:
        return repr(self._source)

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (self._source, self._threads, self.fingerprint)

    @property
    def fingerprint(self) -> str:
        return self._classifier.fingerprint

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        return self._classifier.logits(pairs)[:, self._columns]

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps:
        raise LambdaNliError("only a model that lambda-nli trained shows its attention")

    def fits(self, premise: str, hypothesis: str) -> bool:
        return self._classifier.fits(premise, hypothesis)


def _read_labels(source: str, outputs: Sequence[str]) -> list[str | None]:
    if len(outputs) not in (2, 3):
        count = f"{len(outputs)} output{'s' * (len(outputs) != 1)}"
        raise LambdaNliError(f"{source} is not an NLI model: it has {count}, not two or three")
    try:
        labels = list(map(LabelReader().read, outputs))
    except LambdaNliError:
        labels = []
    allowed = THREE_WAY if len(outputs) == 3 else LABELS
    if ENTAILMENT not in labels or len({*labels} & {*allowed}) != len(outputs):
        raise LambdaNliError(
            f"{source} names its outputs {', '.join(outputs)}, which does not say that they are "
            "NLI labels. If they are, save the model in a folder and name them in the id2label of "
            f"its config.json: {', '.join(THREE_WAY)}, or entailment and not_entailment. "
            "`lambda-nli audit` suggests their order"
        )
    return labels


@lru_cache(maxsize=2)  # a pool of processes unpickles the model again for every task
def _reopen(source: str, threads: int | None, fingerprint: str) -> PretrainedEngine:
    engine = PretrainedEngine(source, threads)
    if engine.fingerprint != fingerprint:
        raise InputError(source, None, "has changed since it was loaded; load it again")
    return engine
