"""A sequence classifier of the transformers library, whatever it names its outputs."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lambda_nli.modules.transformer.pretrained_classifier import PretrainedClassifier
from lambda_nli.runtime.engine import TextPair, softmax


class PretrainedNetwork:
    def __init__(self, source: str) -> None:
        self._classifier = PretrainedClassifier(source)
        self.outputs = self._classifier.outputs
        self.fingerprint = self._classifier.fingerprint

    def probabilities(self, pairs: Sequence[TextPair]) -> NDArray[np.floating]:
        return softmax(self._classifier.logits(pairs))

    def too_long(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        return [pair for pair in pairs if not self._classifier.fits(*pair)]
