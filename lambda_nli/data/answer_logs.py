"""The reader of an assistant's log: a source, an answer, and perhaps a question, in each record."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lambda_nli.data.headers import Header, own_name
from lambda_nli.data.pairs import BadRowError
from lambda_nli.data.rows import read_rows
from lambda_nli.data.source_cells import TextOrChunks, source_in, text_in, value_in_cell
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.text_files import name_of

logger = logging.getLogger(__name__)

Log = str | PathLike[str] | Iterable[Mapping[str, Any]]

# Each in order of preference. `reference` is absent: in ragas it is the right answer.
SOURCE_COLUMNS = (
    "retrieved_contexts", "retrieval_context", "source_info", "document", "documents", "doc",
    "context", "contexts", "chunks", "passages", "evidence", "sources", "source",
)  # fmt: skip
ANSWER_COLUMNS = ("claim", "response", "actual_output", "answer", "summary", "output")
QUESTION_COLUMNS = ("user_input", "question", "query", "input")

# DeepEval joins chunks with a bare bar. A table's bars have spaces around them, or open a line.
_BETWEEN_DEEPEVAL_CHUNKS = re.compile(r"(?<! )\||\|(?! )")
_TABLE_OR_JSON = re.compile(r"^ *\||\A\[?\s*\{", re.MULTILINE)
_USAGE = "give a file's path, or dicts, as from a DataFrame's to_dict('records')"
_ABSENT = object()


class Exchange(NamedTuple):
    source: TextOrChunks
    answer: str
    question: str | None = None

    @property
    def has_source(self) -> bool:
        return any(map(str.strip, [self.source] if isinstance(self.source, str) else self.source))


@dataclass(frozen=True, slots=True)
class LoggedRow:
    line: int
    columns: Mapping[str, Any]
    exchange: Exchange | None
    fault: str | None = None
    """Why there is no exchange."""


class _LogColumns(NamedTuple):
    source: str
    answer: str
    question: str | None


class AnswerLog:
    """The `*_column` arguments name columns that have none of the usual names.

    Such a name may be a path into nested objects, as in `outputs.answer`.
    """

    def __init__(
        self,
        log: Log,
        *,
        source_column: str | None = None,
        answer_column: str | None = None,
        question_column: str | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> None:
        is_one_table = isinstance(log, bytes | Mapping) or hasattr(log, "iloc")
        if is_one_table or not isinstance(log, PathLike | Iterable):
            raise LambdaNliError(f"cannot read a log from a {type(log).__name__}; {_USAGE}")
        self._log = Path(log).expanduser() if isinstance(log, str | PathLike) else log
        self._stated = {
            "source": source_column,
            "answer": answer_column,
            "question": question_column,
        }
        self._encoding, self._sheet = encoding, sheet
        self._announced: set[_LogColumns] = set()

    @property
    def path(self) -> Path | None:
        return self._log if isinstance(self._log, Path) else None

    def __iter__(self) -> Iterator[LoggedRow]:
        self._announced, line = set(), 0
        for line, row in self._rows():
            try:
                yield LoggedRow(line, row, self._exchange(row))
            except BadRowError as error:
                yield LoggedRow(line, row if isinstance(row, Mapping) else {}, None, str(error))
        if self.path and not line:
            raise InputError(name_of(self.path), None, "holds no records")

    def error_at(self, line: int, cause: str) -> LambdaNliError:
        if self.path:
            return InputError(name_of(self.path), line, cause)
        return LambdaNliError(f"record {line}: {cause}")

    def _rows(self) -> Iterator[tuple[int, Any]]:
        if not isinstance(self._log, Path):
            return enumerate(self._log, 1)
        header = Header(self._used_names, self._describe_missing)
        return read_rows(self._log, header, encoding=self._encoding, sheet=self._sheet)

    def _columns(self, names: Sequence[str]) -> _LogColumns | None:
        source = self._column(names, "source", SOURCE_COLUMNS)
        answer = self._column(names, "answer", ANSWER_COLUMNS)
        question = self._column(names, "question", QUESTION_COLUMNS)
        if not (source and answer) or (self._stated["question"] and not question):
            return None
        # An `input` that was named as the source is no question.
        return _LogColumns(source, answer, None if question in (source, answer) else question)

    def _column(self, names: Sequence[str], role: str, usual: Sequence[str]) -> str | None:
        if stated := self._stated[role]:
            is_nested = "." in stated and stated.partition(".")[0] in names
            return own_name(names, stated) or (stated if is_nested else None)
        return next(filter(None, (own_name(names, name) for name in usual)), None)

    def _used_names(self, names: tuple[str, ...]) -> list[str] | None:
        used = filter(None, self._columns(names) or ())
        return [name if name in names else name.partition(".")[0] for name in used] or None

    def _describe_missing(self, names: Sequence[str]) -> str:
        found = ", ".join(repr(name[:30]) for name in names[:12]) or "nothing"
        roles = {"source": SOURCE_COLUMNS, "answer": ANSWER_COLUMNS, "question": QUESTION_COLUMNS}
        lacking = [role for role, usual in roles.items() if not self._column(names, role, usual)]
        if stated := [name for role in lacking if (name := self._stated[role])]:
            return f"there is no column {stated[0]!r}; found {found}"
        needed = [role for role in lacking if role != "question"]
        flags = " and ".join(f"--{role}-column" for role in needed)
        return f"found no {' and no '.join(needed)} among the columns {found}; give {flags}"

    def _exchange(self, row: object) -> Exchange:
        if isinstance(row, BadRowError):
            raise row
        if not isinstance(row, Mapping):
            raise BadRowError(f"expected an object with a source and an answer: {str(row)[:40]}")
        names = [name for name in row if isinstance(name, str)]
        if (columns := self._columns(names)) is None:
            raise BadRowError(self._describe_missing(names))
        if not self._stated["source"] and _has_only_deepevals_context(row, columns.source):
            columns = columns._replace(source="context")
        self._announce(columns)
        answer = text_in(_value(row, columns.answer), "answer")
        if not answer.strip():
            raise BadRowError("the answer is empty")
        source, question = _source_and_question(row, columns)
        return Exchange(source, answer, question if question.strip() else None)

    def _announce(self, columns: _LogColumns) -> None:
        if self.path and columns not in self._announced:
            self._announced.add(columns)
            read = ", ".join(f"{role}: {name}" for role, name in columns._asdict().items() if name)
            logger.info("%s: the columns are %s", name_of(self.path), read)


def _value(row: Mapping[str, Any], column: str) -> object:
    if column in row:
        return row[column]
    value: object = row
    for key in column.split("."):
        value = value_in_cell(value) if isinstance(value, str) else value
        value = value.get(key, _ABSENT) if isinstance(value, Mapping) else _ABSENT
    if value is _ABSENT:
        raise BadRowError(f"there is no column {column!r}")
    return value


def _has_only_deepevals_context(row: Mapping[str, Any], column: str) -> bool:
    """DeepEval saves both columns, whichever was filled. An empty list is a failed retrieval."""
    if column != "retrieval_context" or source_in(row[column], "source") != "":
        return False
    return source_in(row.get("context"), "source") != ""


def _source_and_question(row: Mapping[str, Any], columns: _LogColumns) -> tuple[TextOrChunks, str]:
    given = _value(row, columns.source)
    question = _value(row, columns.question) if columns.question else None
    if columns.source == "source_info":  # RAGTruth keeps a question beside its passages
        inner = value_in_cell(given) if isinstance(given, str) else given
        if isinstance(inner, Mapping) and inner.get("passages") is not None:
            given, question = inner["passages"], question or inner.get("question")
    source = source_in(given, "source")
    if columns.answer == "actual_output" and isinstance(source, str):
        chunks = _BETWEEN_DEEPEVAL_CHUNKS.split(source)
        source = tuple(chunks) if chunks[1:] and not _TABLE_OR_JSON.search(source) else source
    return source, text_in(question, "question")
