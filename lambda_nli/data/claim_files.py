"""The reader of claim files: a document, a claim about it, and whether it is supported."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lambda_nli.data.columns import find_columns
from lambda_nli.data.gold_labels import two_way
from lambda_nli.data.headers import Header, own_name
from lambda_nli.data.labels import (
    ENTAILMENT,
    NOT_ENTAILMENT,
    LabelOrderError,
    LabelReader,
    UnknownLabelError,
)
from lambda_nli.data.names import plain_name
from lambda_nli.data.pairs import BadRowError, SkipReason, is_missing, kind_name
from lambda_nli.data.rows import read_rows
from lambda_nli.data.source_cells import source_in, text_in, value_in_cell
from lambda_nli.errors import InputError

logger = logging.getLogger(__name__)

# Each in order of preference.
_DOCUMENT_COLUMNS = ("document", "documents", "doc", "context", "contexts", "evidence", "source")
_CLAIM_COLUMNS = ("claim", "response", "answer", "summary")
_SUPPORTED = "supported"
_LABEL_COLUMNS = (_SUPPORTED, "gold_label", "label")
_OPTIONAL_COLUMNS = ("kind", "question", "spans", "whole_answer", "claim_start")

# Only in these columns is it plain that 1 is not "hallucinated".
_TRUTH_COLUMNS = (_SUPPORTED, "issupported", "predictedsupported")
_TRUTH_VALUES = (
    *(f"{code}={ENTAILMENT}" for code in ("true", "yes", "1")),
    *(f"{code}={NOT_ENTAILMENT}" for code in ("false", "no", "0")),
)
_UNSUPPORTED = ("unsupported", "notsupported", "notfound")
_ROWS_THAT_TELL = 20
_SPANS_USAGE = "the spans must be a list of [start, end], offsets of characters in the claim"


@dataclass(frozen=True, slots=True)
class LabelledClaim:
    document: str | tuple[str, ...]
    """The text, or its chunks."""
    claim: str
    label: str
    """Entailment for a claim that is supported."""
    line: int = 0
    kind: str = ""
    question: str | None = None
    spans: tuple[tuple[int, int], ...] | None = None
    """Of the unsupported words. None where nobody has marked them."""
    stated_label: str | None = None
    """The file's own, which may tell neutral from contradiction."""
    whole_answer: str | None = None
    """Of which the claim is the part that begins at `start`."""
    start: int = 0

    @property
    def document_text(self) -> str:
        return self.document if isinstance(self.document, str) else "\n\n".join(self.document)


class _ClaimColumns(NamedTuple):
    document: str
    claim: str
    label: str | None


class ClaimFile:
    """Read like a `PairFile`, but texts stay just as they are, even if empty.

    The `*_column` arguments name columns that are not found by their usual names.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        *,
        document_column: str | None = None,
        claim_column: str | None = None,
        label_column: str | None = None,
        label_order: Sequence[str] | None = None,
        skip_bad: bool = False,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> None:
        self.path = Path(path).expanduser()
        self.skipped: Counter[SkipReason] = Counter()
        self._is_stated = bool(document_column or claim_column)
        self._has_seen_columns = False
        self._wanted = (
            (document_column,) if document_column else _DOCUMENT_COLUMNS,
            (claim_column,) if claim_column else _CLAIM_COLUMNS,
            (label_column,) if label_column else _LABEL_COLUMNS,
        )
        self._labels, self._truth_values = LabelReader(label_order), LabelReader(_TRUTH_VALUES)
        self._skip_bad = skip_bad
        self._encoding, self._sheet = encoding, sheet

    def __iter__(self) -> Iterator[LabelledClaim]:
        return (claim for claim, _ in self.with_rows())

    def holds_claims(self) -> bool:
        """As against pairs, or nothing that can be read."""
        with suppress(InputError):  # whichever reader takes the file will meet it again
            for _, row in islice(self._rows(), _ROWS_THAT_TELL):
                names = tuple(row) if isinstance(row, dict) else ()
                if self._columns(names) or find_columns(names):
                    break
        return self._is_stated or self._has_seen_columns

    def with_rows(self) -> Iterator[tuple[LabelledClaim, Mapping[str, Any]]]:
        self.skipped, count = Counter(), 0
        for line, row in self._rows():
            try:
                claim = self._claim(line, row)
            except LabelOrderError as error:
                raise InputError(self.path, line, str(error)) from None
            except BadRowError as error:
                if not self._skip_bad and error.reason is not SkipReason.NO_GOLD_LABEL:
                    hint = "To count and skip such rows, use --skip-bad"
                    raise InputError(self.path, line, f"{error}. {hint}") from None
                self.skipped[error.reason] += 1
            else:
                count += 1
                yield claim, row
        if not count:
            *_, label_names = self._wanted
            cause = f"holds no labelled claims; labels belong in a column named {label_names[0]}"
            raise InputError(self.path, None, cause)
        if self.skipped:
            reasons = ", ".join(f"{rows:,} for {reason}" for reason, rows in self.skipped.items())
            logger.warning("%s: skipped %s", self.path, reasons)

    def _rows(self) -> Iterator[tuple[int, Any]]:
        header = Header(self._used_names, self._describe_missing)
        return read_rows(self.path, header, encoding=self._encoding, sheet=self._sheet)

    def _columns(self, names: tuple[str, ...]) -> _ClaimColumns | None:
        document, claim, label = (
            next(filter(None, (own_name(names, name) for name in wanted)), None)
            for wanted in self._wanted
        )
        # A pair file may well have a `source` and an `answer` too.
        are_pairs = find_columns(names) and not (self._is_stated or own_name(names, _SUPPORTED))
        if not (document and claim) or are_pairs:
            return None
        self._has_seen_columns = True
        return _ClaimColumns(document, claim, label)

    def _used_names(self, names: tuple[str, ...]) -> list[str] | None:
        columns = self._columns(names)
        return list(filter(None, columns)) if columns else None

    def _describe_missing(self, names: Sequence[str]) -> str:
        found = ", ".join(repr(name[:30]) for name in names[:12]) or "nothing"
        document, claim, label = (wanted[0] for wanted in self._wanted)
        return f"expected {document}, {claim} and {label}, but found {found}"

    def _claim(self, line: int, row: Any) -> LabelledClaim:
        if isinstance(row, BadRowError):
            raise row
        names = tuple(row) if isinstance(row, dict) else ()
        if (columns := self._columns(names)) is None:
            raise BadRowError(self._describe_missing(names))
        label = self._label(columns.label, row[columns.label]) if columns.label else None
        if label is None:
            raise BadRowError("there is no label", SkipReason.NO_GOLD_LABEL)
        kind, question, spans, whole_answer, start = (
            row.get(own_name(names, name)) for name in _OPTIONAL_COLUMNS
        )
        claim = text_in(row[columns.claim], "claim")
        question = text_in(question, "question")
        return LabelledClaim(
            source_in(row[columns.document], "document"),
            claim,
            two_way(label),
            line,
            kind_name(kind),
            question if question.strip() else None,
            _spans(spans, claim),
            label,
            *_place_in_answer(whole_answer, start, claim),
        )

    def _label(self, column: str, value: object) -> str | None:
        if plain_name(str(value)) in _UNSUPPORTED:
            return NOT_ENTAILMENT
        says_supported = plain_name(column) in _TRUTH_COLUMNS
        try:
            return (self._truth_values if says_supported else self._labels).read(value)
        except UnknownLabelError as error:
            cause = f"{column} is {str(value)[:40]!r}, not true or false"
            raise BadRowError(
                cause if says_supported else str(error), SkipReason.UNKNOWN_LABEL
            ) from None


def _spans(value: object, claim: str) -> tuple[tuple[int, int], ...] | None:
    if is_missing(value) or (isinstance(value, str) and not value.strip()):
        return None
    listed = value_in_cell(value) if isinstance(value, str) else value
    if not isinstance(listed, list):
        raise BadRowError(_SPANS_USAGE)
    spans = []
    for span in listed:
        match span:
            case [first, last] | {"start": first, "end": last}:
                start, end = _offset(first), _offset(last)
                if not 0 <= start <= end <= len(claim):
                    cause = f"is not within the claim's {len(claim):,} characters"
                    raise BadRowError(f"the span [{start}, {end}] {cause}")
                spans.append((start, end))
            case _:
                raise BadRowError(_SPANS_USAGE)
    return tuple(spans)


def _place_in_answer(value: object, stated: object, claim: str) -> tuple[str | None, int]:
    """The occurrence nearest to the stated start, which moves if a table changes line ends."""
    if not (answer := text_in(value, "whole answer")).strip():
        return None, 0
    starts = [found.start() for found in re.finditer(re.escape(claim), answer)]
    if not (starts and claim.strip()):
        raise BadRowError("the claim is not a part of its whole_answer")
    try:
        wanted = 0 if is_missing(stated) or stated == "" else _offset(stated)
    except BadRowError:
        raise BadRowError(f"claim_start is {str(stated)[:40]!r}, not a whole number") from None
    return answer, min(starts, key=lambda start: abs(start - wanted))


def _offset(value: object) -> int:
    """An export may have 12.0 or "12" for 12."""
    try:
        return int(str(value).removesuffix(".0"))
    except ValueError:
        raise BadRowError(_SPANS_USAGE) from None
