"""Models that are run here, and whose outputs must be named."""

import logging
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from lambda_nli.checking.model import NliModel
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer, AnswerReader, BadAnswerError, answer_from_scores
from lambda_nli.evaluation.label_order import (
    PLAIN_PAIRS,
    ask_for_order,
    best_order,
    name_outputs,
    plain_pairs_right,
)
from lambda_nli.runtime.engine import TextPair

logger = logging.getLogger(__name__)


class Network(Protocol):
    outputs: tuple[str, ...]
    """The model's own name for each column of `probabilities`."""
    fingerprint: str
    """Empty where the model's contents are unknown."""

    def probabilities(self, pairs: Sequence[TextPair]) -> NDArray[np.floating]: ...

    def too_long(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        """Those that the model would cut short, or could not read."""
        ...


class ExportedNetwork:
    """A model from `lambda_nli.load`."""

    def __init__(self, model: NliModel, fingerprint: str = "") -> None:
        self.model = model
        self.outputs = model.labels
        self.fingerprint = fingerprint

    def probabilities(self, pairs: Sequence[TextPair]) -> NDArray[np.floating]:
        return self.model.probabilities(pairs)

    def too_long(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        return [pair for pair in pairs if not self.model.fits(*pair)]


class NetworkSubject:
    def __init__(self, name: str, network: Network, reader: AnswerReader) -> None:
        self.name = name
        self._network = network
        self._labels = self._named_outputs(reader)
        self.fingerprint = " ".join([network.fingerprint, *self._labels])
        self.is_opaque = not network.fingerprint

    @property
    def loaded_model(self) -> NliModel | None:
        """The model, if it is one from `lambda_nli.load`."""
        return self._network.model if isinstance(self._network, ExportedNetwork) else None

    def too_long(self, pairs: Sequence[Pair]) -> set[TextPair]:
        """Every one, though an archive's reader shows only a few at a time."""
        found: set[TextPair] = set()
        while left := [pair for pair in _texts(pairs) if pair not in found]:
            if not (more := self._network.too_long(left)):
                break
            found.update(more)
        return found

    def check(self, pairs: Sequence[Pair]) -> None:
        if too_long := self._network.too_long(_texts(pairs)):
            premise, _ = too_long[0]
            raise LambdaNliError(
                f"{self.name} cannot read the whole of some pairs, and an audit cuts none short. "
                f'One has the premise "{premise[:200]}"'
            )
        self.answer([max(pairs, key=lambda pair: len(pair.premise) + len(pair.hypothesis))])

    def answer(self, pairs: Sequence[Pair]) -> list[Answer]:
        rows = self._network.probabilities(_texts(pairs)).tolist()
        try:
            return [answer_from_scores(self._labels, row) for row in rows]
        except BadAnswerError as error:
            raise LambdaNliError(f"{self.name}: {error}") from None

    def _named_outputs(self, reader: AnswerReader) -> tuple[str, ...]:
        outputs = self._network.outputs
        if len(outputs) not in (2, 3):
            cause = f"it has {len(outputs)} output{'s' * (len(outputs) != 1)}, not two or three"
            raise LambdaNliError(f"{self.name} is not an NLI model: {cause}")
        if own_labels := name_outputs(outputs, AnswerReader()):
            return own_labels
        places = self._network.probabilities(PLAIN_PAIRS).argmax(axis=1).tolist()
        suggestion = best_order(outputs, [outputs[place] for place in places])
        labels = name_outputs(outputs, reader)
        if labels is None:
            fault = (
                "and --labels does not give each its own label, with entailment among them"
                if reader.order
                else "which does not say what they mean"
            )
            raise LambdaNliError(
                f"{self.name} names its outputs {', '.join(outputs)}, {fault}. "
                + ask_for_order(suggestion)
            )
        right = plain_pairs_right([labels[place] for place in places])
        if suggestion and suggestion[1] > right:
            message = "warning: %s gets %d of %d plain pairs right; with --labels %s it gets %d"
            logger.warning(message, self.name, right, len(PLAIN_PAIRS), *suggestion)
        return labels


def _texts(pairs: Sequence[Pair]) -> list[TextPair]:
    return [(pair.premise, pair.hypothesis) for pair in pairs]
