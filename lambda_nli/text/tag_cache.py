"""Sentences' tags on disk, shared safely between runs and processes.

No text is stored, since it may be a user's. A row holds a sentence's digest, its tags, and the
offsets by which its tokens are cut again from the sentence that the caller has.
"""

import hashlib
import logging
import sqlite3
from array import array
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

from more_itertools import chunked

from lambda_nli.text.tagged import TaggedSentence

logger = logging.getLogger(__name__)

_KEYS_PER_QUERY = 900  # under the smallest limit that SQLite builds put on parameters
_LOCK_WAIT_SECONDS = 60


class TagCache:
    """An SQLite file. One that cannot be used costs only time: it is reported and left alone."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._usable = True

    def get(self, sentences: Sequence[str]) -> dict[str, TaggedSentence]:
        found: dict[str, TaggedSentence] = {}
        if self._usable:
            with self._errors_logged(), self._transaction() as database:
                for chunk in chunked(sentences, _KEYS_PER_QUERY):
                    texts = {_digest(text): text for text in chunk}
                    query = f"SELECT * FROM tags WHERE digest IN ({','.join('?' * len(texts))})"
                    for digest, splits, tags in database.execute(query, list(texts)):
                        text = texts[digest]
                        found[text] = TaggedSentence(_tokens(text, splits), tags)
        return found

    def add(self, tagged: Mapping[str, TaggedSentence]) -> None:
        """The keys are normalised sentences, which their tokens spell out."""
        if self._usable:
            rows = [
                (_digest(text), _splits(text, words), tags)
                for text, (words, tags) in tagged.items()
            ]
            with self._errors_logged(), self._transaction() as database:
                database.executemany("INSERT OR IGNORE INTO tags VALUES (?, ?, ?)", rows)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        # A connection for each use, because one must not cross a fork or be pickled.
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS)) as database, database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS tags (digest BLOB PRIMARY KEY, splits BLOB, tags BLOB)"
                " WITHOUT ROWID"
            )
            yield database

    @contextmanager
    def _errors_logged(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            self._usable = False
            logger.warning(
                "Tagging without the cache %s (%s). It is safe to delete.", self._path, error
            )


def _digest(sentence: str) -> bytes:
    return hashlib.blake2b(sentence.encode(errors="surrogatepass"), digest_size=16).digest()


def _splits(sentence: str, tokens: Sequence[str]) -> bytes:
    """The offsets at which one token follows another with no space between."""
    offsets, end = array("I"), 0
    for token in tokens[:-1]:
        end += len(token)
        if sentence[end] == " ":
            end += 1
        else:
            offsets.append(end)
    return offsets.tobytes()


def _tokens(sentence: str, splits: bytes) -> list[str]:
    bounds = pairwise([0, *array("I", splits), len(sentence)])
    return " ".join([sentence[start:end] for start, end in bounds]).split()
