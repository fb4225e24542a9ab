"""The answers of a model that lives elsewhere, to a suite that was written out."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lambda_nli.data.columns import find_columns
from lambda_nli.data.headers import Header
from lambda_nli.data.names import plain_name
from lambda_nli.data.pairs import BadRowError, Pair, pair_from_record
from lambda_nli.data.rows import read_rows
from lambda_nli.errors import InputError
from lambda_nli.evaluation.answers import (
    Answer,
    AnswerReader,
    BadAnswerError,
    UnstatedOrderError,
    answer_column,
    pair_id,
)
from lambda_nli.evaluation.journal import is_header
from lambda_nli.evaluation.label_order import ask_for_order

logger = logging.getLogger(__name__)

_COLUMNS = "label (or prediction), with the suite's id or with its premise and hypothesis"


@dataclass(frozen=True)
class _PredictionRow:
    line: int
    ids: set[str]
    """The id that it states, and the id of its text. Either may be absent or the user's own."""
    answer: Answer


class PredictionFile:
    """Rows may come in any order. Every pair needs an answer, and only one."""

    fingerprint = ""
    is_opaque = True

    def __init__(self, name: str, path: Path, reader: AnswerReader) -> None:
        self.name = name
        self.path = path
        self._reader = reader
        records = (each for each in _records(path) if not is_header(path, each[1]))
        self._rows = [self._row(line, record) for line, record in records]
        self._by_id: dict[str, _PredictionRow] = {}

    def check(self, pairs: Sequence[Pair]) -> None:
        wanted = {pair_id(pair): pair for pair in pairs}
        self._by_id = {}
        extra, repeated = [], []
        for row in self._rows:
            if not (ids := row.ids & wanted.keys()):
                extra.append(row)
            elif not self._is_first_answer(row, ids):
                repeated.append(row)
        if missing := [pair for key, pair in wanted.items() if key not in self._by_id]:
            raise InputError(self.path, None, _describe_missing(missing, len(wanted), extra))
        for rows, why in ((extra, "are not in the suite"), (repeated, "repeat an earlier answer")):
            if rows:
                logger.warning("%s: ignored rows that %s: %s", self.path, why, _count(rows))

    def answers_exactly(self, pairs: Sequence[Pair]) -> bool:
        """Whether it has a row for each of these pairs, and no other row."""
        wanted = set(map(pair_id, pairs))
        found = [row.ids & wanted for row in self._rows]
        return all(found) and wanted == set().union(*found)

    def answer(self, pairs: Sequence[Pair]) -> list[Answer]:
        return [self._by_id[pair_id(pair)].answer for pair in pairs]

    def _is_first_answer(self, row: _PredictionRow, ids: set[str]) -> bool:
        if len(ids) > 1:
            raise InputError(self.path, row.line, "the id is one pair's, and the text another's")
        first = self._by_id.setdefault(min(ids), row)
        if first.answer.label != row.answer.label:
            cause = f"says {row.answer.label}, but line {first.line} says {first.answer.label}"
            raise InputError(self.path, row.line, f"{cause} of the same pair")
        return first is row

    def _row(self, line: int, record: Any) -> _PredictionRow:
        try:
            if isinstance(record, BadRowError):
                raise record
            if not isinstance(record, Mapping) or not _has_columns(list(record)):
                raise BadRowError(f"expected {_COLUMNS}")
            return _PredictionRow(line, _ids(record), self._reader.read(record))
        except UnstatedOrderError as error:
            raise InputError(self.path, line, f"{error}. {ask_for_order(None)}") from None
        except (BadRowError, BadAnswerError) as error:
            raise InputError(self.path, line, str(error)) from None


def _records(path: Path) -> Iterator[tuple[int, Any]]:
    no_header = f"is no model, and no header names the columns {_COLUMNS}"
    return read_rows(path, Header(_columns_read, lambda names: no_header))


def _columns_read(names: Sequence[str]) -> list[str] | None:
    answer = answer_column(names)
    return [answer] if answer and _has_columns(names) else None


def _has_columns(names: Sequence[str]) -> bool:
    tells_its_pair = "id" in map(plain_name, names) or find_columns(tuple(names)) is not None
    return tells_its_pair and answer_column(names) is not None


def _ids(record: Mapping[str, Any]) -> set[str]:
    ids = {str(value).strip().lower() for name, value in record.items() if plain_name(name) == "id"}
    return ids | {pair_id(pair_from_record(record))} if find_columns(tuple(record)) else ids


def _count(rows: Sequence[_PredictionRow]) -> str:
    return f"{len(rows):,}, the first on line {rows[0].line}"


def _describe_missing(missing: Sequence[Pair], total: int, extra: Sequence[_PredictionRow]) -> str:
    cause = (
        f"has no answer for {len(missing):,} of the suite's {total:,} pairs; "
        f'the first is {pair_id(missing[0])}, "{missing[0].premise[:80]}"'
    )
    if extra:
        cause += (
            f". It has rows that are not in the suite ({_count(extra)}); "
            "give --suite or --text just as it was given when the suite was written"
        )
    return cause
