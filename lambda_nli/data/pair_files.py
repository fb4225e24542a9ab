"""The one reader of NLI pair files."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from lambda_nli.data.columns import Columns, StatedColumns, find_columns, pair_header
from lambda_nli.data.labels import LabelOrderError, LabelReader
from lambda_nli.data.pairs import BadRowError, Pair, SkipReason, pair_from_record
from lambda_nli.data.rows import read_rows
from lambda_nli.errors import InputError
from lambda_nli.files.text_files import name_of

logger = logging.getLogger(__name__)

_LINES_SHOWN = 5
_ONE_OBJECT_A_PAIR = (
    "one JSON object holds many pairs; write an object for each, one a line or in a top-level "
    'array (in pandas, orient="records")'
)
_SKIP_BAD_HINT = ". To count and skip such rows, use --skip-bad (skip_bad in a config)"


class PairFile:
    """The pairs in a JSONL, JSON, CSV, TSV, Excel or Parquet file; `-` is standard input.

    Rows without a gold label are skipped. A bad row raises InputError, or with `skip_bad` is
    skipped too. After a pass, `skipped` counts the rows by reason, and the log has a summary.
    With `labelled=False` labels are ignored, and every row gives a pair. The `_column`
    arguments name columns that have none of the usual names.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        *,
        label_order: Sequence[str] | None = None,
        skip_bad: bool = False,
        labelled: bool = True,
        premise_column: str | None = None,
        hypothesis_column: str | None = None,
        label_column: str | None = None,
        sheet: str | None = None,
        encoding: str | None = None,
    ) -> None:
        self.path = Path(path).expanduser()
        self.name = name_of(self.path)
        self.stated = StatedColumns(premise_column, hypothesis_column, label_column)
        self.skipped: Counter[SkipReason] = Counter()
        self._sheet = sheet
        self._encoding = encoding
        self._labels = LabelReader(label_order) if labelled else None
        self._skip_bad = skip_bad
        self._skipped_lines: dict[SkipReason, list[int]] = {}
        self._first_fault = ""

    def __iter__(self) -> Iterator[Pair]:
        return (pair for pair, _ in self.with_rows())

    def with_rows(self) -> Iterator[tuple[Pair, dict[str, Any]]]:
        """Each pair beside its row, whose names and text are as the file has them."""
        self.skipped = Counter()
        self._skipped_lines = {}
        count = 0
        header = pair_header(self.stated)
        for line, row in read_rows(self.path, header, encoding=self._encoding, sheet=self._sheet):
            if pair := self._pair(line, row):
                count += 1
                yield pair, row
        if not count:
            raise InputError(self.name, None, self._why_no_pairs())
        if self.skipped:
            logger.warning("%s: read %s; skipped %s", self.name, _pairs(count), self._summary())

    def columns_of(self, row: Mapping[str, Any]) -> Columns:
        """For a row that gave a pair."""
        columns = find_columns(tuple(row), self.stated)
        assert columns is not None
        return columns

    def _pair(self, line: int, row: Any) -> Pair | None:
        try:
            if isinstance(row, BadRowError):
                raise row
            pair = pair_from_record(row, line=line, labels=self._labels, stated=self.stated)
        except LabelOrderError as error:
            raise InputError(self.name, line, str(error)) from None
        except BadRowError as error:
            if _is_whole_table(row, self.stated):
                raise InputError(self.name, line, _ONE_OBJECT_A_PAIR) from None
            if not self._skip_bad:
                hint = _SKIP_BAD_HINT if self._labels else ""
                raise InputError(self.name, line, f"{error}{hint}") from None
            self._first_fault = self._first_fault or f". Line {line}: {error}"
            self._skip(line, error.reason)
            return None
        if self._labels and pair.label is None:
            self._skip(line, SkipReason.NO_GOLD_LABEL)
            return None
        return pair

    def _skip(self, line: int, reason: SkipReason) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _LINES_SHOWN:
            self._skipped_lines.setdefault(reason, []).append(line)

    def _summary(self) -> str:
        parts = []
        for reason, count in self.skipped.items():
            lines = ", ".join(map(str, self._skipped_lines[reason]))
            more = ", ..." if count > _LINES_SHOWN else ""
            parts.append(f"{count:,} for {reason} (line{'s' * (count > 1)} {lines}{more})")
        return ", ".join(parts)

    def _why_no_pairs(self) -> str:
        if set(self.skipped) == {SkipReason.NO_GOLD_LABEL}:
            return (
                f"has {_pairs(self.skipped.total())} but no gold labels, so it can serve only for "
                "prediction; labels belong in a column named label, or one that --label-column "
                "names (label_column in a config)"
            )
        skipped = f"; skipped {self._summary()}{self._first_fault}" if self.skipped else ""
        return f"holds no pairs{skipped}"


def _is_whole_table(row: Any, stated: StatedColumns) -> bool:
    """Whether a JSON object holds every pair: by columns, as pandas writes it, or under one key."""
    if not isinstance(row, dict):
        return False
    if columns := find_columns(tuple(row), stated):
        return all(isinstance(row[name], dict) for name in (columns.premise, columns.hypothesis))
    firsts = (value[0] for value in row.values() if isinstance(value, list) and value)
    return any(isinstance(first, dict) and find_columns(tuple(first), stated) for first in firsts)


def _pairs(count: int) -> str:
    return f"{count:,} pair{'s' * (count != 1)}"
