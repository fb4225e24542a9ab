"""Pretrained word vectors, memory-mapped, with a stable stand-in for words that have none."""

import json
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lambda_nli.errors import LambdaNliError
from lambda_nli.text.spacy_models import spacy_model_dir
from lambda_nli.text.vector_files import open_vector_file

Table = NDArray[np.float32]

# Stored models depend on these three: changing one changes the vectors that they are fed.
_HASHED_ROWS = 8192
_HASHED_SEED = 0
_SAMPLED_ROWS = 1000

_NO_PRETRAINED = "hashed:"


def word_row(word: str, find_row: Callable[[str], int | None], pretrained_rows: int) -> int:
    """The row of the word's own spelling, else of its lower case, else one of the hashed rows."""
    row = find_row(word)
    if row is None:
        row = find_row(word.lower())
    return pretrained_rows + zlib.crc32(word.encode()) % _HASHED_ROWS if row is None else row


class WordVectors:
    """Gives every word a row: its pretrained one, or else a random one picked by its spelling.

    One shared unknown vector would make any two rare names equal to a plain model.
    `words` lists the spellings that `find_row` knows, commonest first.
    """

    def __init__(
        self,
        table: Table,
        find_row: Callable[[str], int | None],
        words: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self._table = table
        self._find_row = find_row
        self.words = words
        self.hashed_rows = range(len(table), len(table) + _HASHED_ROWS)
        self.dimension = table.shape[1]
        sample = np.ascontiguousarray(table[:: max(1, len(table) // _SAMPLED_ROWS)])
        self.fingerprint = zlib.crc32(sample.tobytes())
        scale = float(sample.std()) if len(sample) else 1.0
        # RandomState, unlike Generator, promises the same numbers in every NumPy version.
        noise = np.random.RandomState(_HASHED_SEED).standard_normal((_HASHED_ROWS, self.dimension))
        self._hashed = (noise * scale).astype(np.float32)

    def row(self, word: str) -> int:
        return word_row(word, self._find_row, len(self._table))

    def is_pretrained(self, word: str) -> bool:
        return self.row(word) < len(self._table)

    def take(self, rows: NDArray[np.int64]) -> Table:
        vectors = np.empty((len(rows), self.dimension), dtype=np.float32)
        pretrained = rows < len(self._table)
        vectors[pretrained] = self._table[rows[pretrained]]
        vectors[~pretrained] = self._hashed[rows[~pretrained] - len(self._table)]
        return vectors


def _spacy_vectors(model: str) -> WordVectors:
    folder = spacy_model_dir(model) / "vocab"
    import srsly
    from spacy.strings import hash_string  # type: ignore[attr-defined]

    # Read directly, because loading the whole model takes seconds and half a gigabyte.
    table = np.load(folder / "vectors", mmap_mode="r")
    if not table.size:
        raise LambdaNliError(f'the spaCy model "{model}" has no word vectors; use en_core_web_lg')
    row_of_hash = srsly.read_msgpack(folder / "key2row")

    def words() -> list[str]:
        strings = json.loads((folder / "strings.json").read_bytes())
        word_of_hash = {hash_string(word): word for word in strings}
        # The keys are in order of frequency; the rows are not.
        return [word_of_hash[key] for key in row_of_hash if key in word_of_hash]

    return WordVectors(table, lambda word: row_of_hash.get(hash_string(word)), words)


@cache
def load_vectors(source: str) -> WordVectors:
    """`source` is a GloVe or word2vec text file, a spaCy model, or "hashed:DIMENSION"."""
    dimension = source.removeprefix(_NO_PRETRAINED)
    if source.startswith(_NO_PRETRAINED) and dimension.isdecimal():
        return WordVectors(np.empty((0, int(dimension)), dtype=np.float32), lambda word: None)
    path = Path(source).expanduser()
    if path.is_file():
        table, row_of_word = open_vector_file(path)
        return WordVectors(
            table, row_of_word.get, lambda: sorted(row_of_word, key=row_of_word.__getitem__)
        )
    if source.isidentifier() or path.is_dir():
        return _spacy_vectors(source)
    raise LambdaNliError(f"{source}: there is no such file of word vectors")
