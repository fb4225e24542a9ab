"""What a kind of network must offer to be served."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

TextPair = tuple[str, str]


@dataclass(frozen=True, eq=False)
class AttentionMaps:
    """Scores before the softmax, with a row for each premise word.

    mixed = share · vector + (1 − share) · symbolic, where `share` is λ.
    """

    premise_words: tuple[str, ...]
    hypothesis_words: tuple[str, ...]
    vector: NDArray[np.float32]
    symbolic: NDArray[np.float32]
    mixed: NDArray[np.float32]
    share: NDArray[np.float32]

    def to_json(self) -> dict[str, Any]:
        return {
            "premise_words": list(self.premise_words),
            "hypothesis_words": list(self.hypothesis_words),
            "vector": self.vector.tolist(),
            "symbolic": self.symbolic.tolist(),
            "mixed": self.mixed.tolist(),
            "share": self.share.tolist(),
        }


def softmax(logits: NDArray[np.floating], temperature: float = 1.0) -> NDArray[np.float64]:
    scaled = logits.astype(np.float64) / temperature
    weights = np.exp(scaled - scaled.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


class Engine(Protocol):
    """Is given only text that `data.pairs.clean_sentence` has passed."""

    @property
    def labels(self) -> tuple[str, ...]: ...

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        """(pairs, labels), in input order, for one or more pairs that fit."""
        ...

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps: ...

    def fits(self, premise: str, hypothesis: str) -> bool:
        """Whether the network can read the whole of both sentences."""
        ...
