"""Tagged sentences on disk, shared safely between runs and processes."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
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
            with self._faults_reported(), self._transaction() as database:
                for keys in chunked(sentences, _KEYS_PER_QUERY):
                    query = f"SELECT * FROM tags WHERE sentence IN ({','.join('?' * len(keys))})"
                    for sentence, words, categories in database.execute(query, keys):
                        found[sentence] = TaggedSentence(words.split(" "), categories)
        return found

    def add(self, tagged: Mapping[str, TaggedSentence]) -> None:
        if self._usable:
            rows = [(text, " ".join(tags.words), tags.tags) for text, tags in tagged.items()]
            with self._faults_reported(), self._transaction() as database:
                database.executemany("INSERT OR IGNORE INTO tags VALUES (?, ?, ?)", rows)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        # A connection for each use, because one must not cross a fork or be pickled.
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS)) as database, database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS tags (sentence TEXT PRIMARY KEY, words TEXT,"
                " categories BLOB) WITHOUT ROWID"
            )
            yield database

    @contextmanager
    def _faults_reported(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            self._usable = False
            logger.warning(
                "Tagging without the cache %s (%s). It is safe to delete.", self._path, error
            )
