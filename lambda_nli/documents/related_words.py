"""Finds a document's words that are close in meaning to a claim's, by word vectors."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.ready_models import ready_folder
from lambda_nli.runtime.word_table import WordTable

Vectors = Callable[[Sequence[str]], NDArray[np.float32]]

# Cosines: words below the first are unrelated, and those above the second as good as synonyms.
_UNRELATED, _SYNONYMS = 0.4, 0.8
_MOST_RELATED = 8


class RelatedWords:
    def __init__(self, words: Iterable[str], vectors: Vectors) -> None:
        self._words = sorted(words)
        self._vectors = vectors
        self._directions = self._directions_of(self._words) if self._words else None

    def of(self, word: str) -> list[tuple[str, float]]:
        """Each with its closeness, from 0 to 1."""
        if self._directions is None:
            return []
        cosines = self._directions @ self._directions_of([word])[0]
        closeness = np.minimum((cosines - _UNRELATED) / (_SYNONYMS - _UNRELATED), 1)
        nearest = np.argsort(-cosines, kind="stable")[:_MOST_RELATED].tolist()
        return [(self._words[at], float(closeness[at])) for at in nearest if closeness[at] > 0]

    def _directions_of(self, words: Sequence[str]) -> NDArray[np.float32]:
        vectors = self._vectors(words)
        return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


@cache
def packaged_vectors() -> Vectors | None:
    """Those of `fast`, whichever model reads, so that every model is shown the same passages."""
    try:
        table = WordTable(ready_folder("fast"))
    except LambdaNliError:
        return None
    return lambda words: table.take(np.array([table.row(word) for word in words]))
