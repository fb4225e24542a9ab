import numpy as np
import pytest

from lambda_nli.checking.model import NliModel
from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.engine import AttentionMaps
from lambda_nli.text.features import word_features


class FixedEngine:
    """Says "contradiction" at 80%. A vector score is 10 × its premise place + its other place."""

    labels = ("entailment", "neutral", "contradiction")

    def __init__(self, share):
        self.share = share

    def fits(self, premise, hypothesis):
        return True

    def logits(self, pairs):
        return np.log(np.array([[0.05, 0.15, 0.8]] * len(pairs), dtype=np.float32))

    def attention(self, premise, hypothesis):
        if self.share is None:
            raise LambdaNliError("it has none to show")
        first, second = (tuple(word_features(text).words) for text in (premise, hypothesis))
        vector = np.add.outer(10.0 * np.arange(len(first)), np.arange(len(second)))
        symbolic = 200.0 * (self.share < 1) * (np.array(first)[:, None] == np.array(second))
        share = np.full_like(vector, self.share)
        mixed = share * vector + (1 - share) * symbolic
        return AttentionMaps(first, second, vector, symbolic, mixed, share)


@pytest.fixture
def fixed_model():
    return lambda share=0.5: NliModel(FixedEngine(share))
