"""Writes the embedder's output for every word, so that an exported model needs no vectors file."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from allennlp.data import Vocabulary
from more_itertools import sliced, unique_everseen
from numpy.typing import NDArray

from lambda_nli.modules.word_embedder import WordVectorEmbedder
from lambda_nli.runtime.word_table import SCALES_FILE, VECTORS_FILE, WORDS_FILE
from lambda_nli.text.word_vectors import WordVectors

_ROWS_PER_STEP = 16_384
_INT8_MAX = 127


def write_word_table(
    folder: Path,
    embedder: WordVectorEmbedder,
    vectors: WordVectors,
    vocab: Vocabulary,
    max_words: int | None,
) -> None:
    ids = vocab.get_token_to_index_vocabulary()
    trained = _trained_words(embedder, vectors, ids)
    commonest = islice(_spellings(vectors.words(), vectors), max_words)
    pretrained = list(unique_everseen([*commonest, *_spellings(ids, vectors)]))
    rows = [*map(vectors.row, pretrained), *vectors.hashed_rows]
    # As the indexer gives them: −1 − its row for a word outside the vocabulary.
    tokens = [-1 - row for row in rows] + [ids[word] for word in trained]
    with torch.no_grad():
        steps = (embedder(torch.tensor(part)).numpy() for part in sliced(tokens, _ROWS_PER_STEP))
        tables, scales = zip(*map(_quantised, steps), strict=True)
    np.save(folder / VECTORS_FILE, np.concatenate(tables))
    np.save(folder / SCALES_FILE, np.concatenate(scales))
    words = {"pretrained": pretrained, "trained": trained}
    (folder / WORDS_FILE).write_text(json.dumps(words, separators=(",", ":")), encoding="ascii")


def _trained_words(
    embedder: WordVectorEmbedder, vectors: WordVectors, ids: dict[str, int]
) -> list[str]:
    """The words whose vectors training has moved."""
    started = vectors.take(np.array([vectors.row(word) for word in ids], dtype=np.int64))
    moved = (embedder.weight.detach().numpy()[list(ids.values())] != started).any(axis=1)
    return [word for word, has_moved in zip(ids, moved, strict=True) if has_moved]


def _spellings(words: Iterable[str], vectors: WordVectors) -> Iterator[str]:
    """What to store, so that these words find their vectors. Lower case serves every case."""
    pretrained = filter(vectors.is_pretrained, words)
    return unique_everseen(
        word.lower() if vectors.row(word.lower()) == vectors.row(word) else word
        for word in pretrained
    )


def _quantised(vectors: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scales = np.abs(vectors).max(axis=1) / _INT8_MAX
    scales[scales == 0] = 1
    return np.rint(vectors / scales[:, np.newaxis]).astype(np.int8), scales
