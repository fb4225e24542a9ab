"""Fits the temperature that makes a model's probabilities as sure as it is right."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lambda_nli.data.gold_labels import agree
from lambda_nli.runtime.engine import softmax

# Without bounds, dev data that a model gets all right would drive the temperature to 0.
_TEMPERATURES = np.geomspace(0.5, 8, 201)
_SMALLEST_PROBABILITY = 1e-12


def fit_temperature(
    logits: NDArray[np.float32], labels: Sequence[str], gold: Sequence[str]
) -> float:
    """The one under which the gold labels are likeliest. Either side may be two-way."""
    accepted = np.array([[agree(truth, label) for label in labels] for truth in gold])

    def loss(temperature: float) -> float:
        right = (softmax(logits, temperature) * accepted).sum(axis=1)
        return float(-np.log(right.clip(min=_SMALLEST_PROBABILITY)).mean())

    return round(float(min(_TEMPERATURES, key=loss)), 3)
