"""An exported model's word vectors: int8 rows with a scale each, mapped from disk."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lambda_nli.text.word_vectors import word_row

# The rows are those of the pretrained words, then the hashed rows, then those of trained words.
WORDS_FILE = "words.json"
VECTORS_FILE = "vectors.npy"
SCALES_FILE = "scales.npy"


class WordTable:
    def __init__(self, folder: Path) -> None:
        words = json.loads((folder / WORDS_FILE).read_bytes())
        self._vectors = np.asarray(np.load(folder / VECTORS_FILE, mmap_mode="r"))
        self._scales = np.load(folder / SCALES_FILE)
        self._pretrained = _numbered(words["pretrained"], 0)
        self._trained = _numbered(words["trained"], len(self._vectors) - len(words["trained"]))
        self.row = lru_cache(maxsize=1 << 14)(self._row)

    def _row(self, word: str) -> int:
        """As in training: a trained vector serves one spelling, a pretrained one several."""
        if word in self._trained:
            return self._trained[word]
        return word_row(word, self._pretrained.get, len(self._pretrained))

    def take(self, rows: NDArray[np.int64]) -> NDArray[np.float32]:
        vectors = self._vectors[rows].astype(np.float32)
        vectors *= self._scales[rows][..., np.newaxis]
        return vectors


def _numbered(words: Sequence[str], first: int) -> dict[str, int]:
    return dict(zip(words, range(first, first + len(words)), strict=True))
