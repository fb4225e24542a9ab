"""Holds a run's templates and pairs on disk, to shuffle them and drop repeats in flat memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lambda_nli.generators.splits import stable_hash


class Row(NamedTuple):
    """One line of output, after the split whose file it goes to."""

    split: str
    sentence1: str
    sentence2: str
    gold_label: str
    kind: str
    source: str
    template_id: str


_COLUMNS = ", ".join(Row._fields)


class PairStore:
    def __init__(self, path: Path, seed: int) -> None:
        self._path = path
        self._seed = seed
        self._database = sqlite3.connect(path)
        self._database.executescript(
            f"""
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            CREATE TABLE templates (id TEXT PRIMARY KEY) WITHOUT ROWID;
            CREATE TABLE pairs (position INTEGER, {_COLUMNS});
            """
        )

    def add_template(self, template_id: str) -> bool:
        """False if the template has been added before."""
        added = self._database.execute("INSERT OR IGNORE INTO templates VALUES (?)", (template_id,))
        return added.rowcount == 1

    def add_rows(self, rows: Iterable[Row]) -> None:
        self._database.executemany(
            "INSERT INTO pairs VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            ((self._position(row), *row) for row in rows),
        )

    def shuffled_rows(self) -> Iterator[Row]:
        """Each distinct pair once, in an order that says nothing of its label or source."""
        previous = None
        query = f"SELECT position, {_COLUMNS} FROM pairs ORDER BY position, rowid"
        for position, *columns in self._database.execute(query):
            if position != previous:
                yield Row(*columns)
            previous = position

    def close(self) -> None:
        self._database.close()
        self._path.unlink()

    def _position(self, row: Row) -> int:
        digest = stable_hash(f"{self._seed}\n{row.sentence1}\n{row.sentence2}")
        return int.from_bytes(digest, signed=True)
