"""What a kind of network must offer to be served."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from lambda_nli.runtime.results import AttentionMaps

TextPair = tuple[str, str]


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
