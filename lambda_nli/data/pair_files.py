"""The one reader of NLI pair files."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any

from lambda_nli.data.columns import find_columns
from lambda_nli.data.json_rows import is_json, json_rows
from lambda_nli.data.labels import LabelOrderError, LabelReader
from lambda_nli.data.pairs import BadRowError, Pair, SkipReason, pair_from_record
from lambda_nli.data.table_rows import table_rows
from lambda_nli.errors import InputError
from lambda_nli.files.text_files import decode_lines, read_lines

logger = logging.getLogger(__name__)

_HEAD_LINES = 200
_LINES_SHOWN = 5
_ONE_OBJECT_A_PAIR = (
    "one JSON object holds many pairs; write an object for each, one a line or in a top-level "
    'array (in pandas, orient="records")'
)
_SKIP_BAD_HINT = ". To count and skip such rows, use --skip-bad (skip_bad in a config)"


class PairFile:
    """The pairs in a JSONL, JSON, CSV or TSV file, read as a stream.

    Rows without a gold label are skipped. A bad row raises InputError, or with `skip_bad` is
    skipped too. After a pass, `skipped` counts the rows by reason, and the log has a summary.
    With `labelled=False` labels are ignored, and every row gives a pair.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        *,
        label_order: Sequence[str] | None = None,
        skip_bad: bool = False,
        labelled: bool = True,
    ) -> None:
        self.path = Path(path).expanduser()
        self.skipped: Counter[SkipReason] = Counter()
        self._labels = LabelReader(label_order) if labelled else None
        self._skip_bad = skip_bad
        self._skipped_lines: dict[SkipReason, list[int]] = {}

    def __iter__(self) -> Iterator[Pair]:
        return (pair for pair, _ in self.with_rows())

    def with_rows(self) -> Iterator[tuple[Pair, dict[str, Any]]]:
        """Each pair beside its row, whose names and text are as the file has them."""
        self.skipped = Counter()
        self._skipped_lines = {}
        count = 0
        for line, row in self._rows():
            if pair := self._pair(line, row):
                count += 1
                yield pair, row
        if not count:
            raise InputError(self.path, None, self._why_no_pairs())
        if self.skipped:
            logger.warning("%s: read %s; skipped %s", self.path, _pairs(count), self._summary())

    def _lines(self) -> Iterator[str]:
        return read_lines(self.path)

    def _rows(self) -> Iterator[tuple[int, Any]]:
        # Text copied from a README or a chat comes inside a code fence.
        lines = ("" if _is_fence(line) else line for line in self._lines())
        head = list(islice(lines, _HEAD_LINES))
        if not head:
            raise InputError(self.path, None, "is empty")
        rows = json_rows if is_json(head) else table_rows
        return rows(str(self.path), head, chain(head, lines))

    def _pair(self, line: int, row: Any) -> Pair | None:
        try:
            if isinstance(row, BadRowError):
                raise row
            pair = pair_from_record(row, line=line, labels=self._labels)
        except LabelOrderError as error:
            raise InputError(self.path, line, str(error)) from None
        except BadRowError as error:
            if _is_whole_table(row):
                raise InputError(self.path, line, _ONE_OBJECT_A_PAIR) from None
            if not self._skip_bad:
                hint = _SKIP_BAD_HINT if self._labels else ""
                raise InputError(self.path, line, f"{error}{hint}") from None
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
                "prediction; labels belong in a column named label or gold_label"
            )
        return f"holds no pairs; skipped {self._summary()}" if self.skipped else "holds no pairs"


class PipedPairs(PairFile):
    """The pairs on standard input, in any format that a file may have."""

    def __init__(self, **options: Any) -> None:
        super().__init__("standard input", **options)

    def _lines(self) -> Iterator[str]:
        return decode_lines(sys.stdin.buffer, str(self.path))


def _is_whole_table(row: Any) -> bool:
    """Whether a JSON object holds every pair: by columns, as pandas writes it, or under one key."""
    if not isinstance(row, dict):
        return False
    if columns := find_columns(tuple(row)):
        return all(isinstance(row[name], dict) for name in (columns.premise, columns.hypothesis))
    firsts = (value[0] for value in row.values() if isinstance(value, list) and value)
    return any(isinstance(first, dict) and find_columns(tuple(first)) for first in firsts)


def _is_fence(line: str) -> bool:
    return line.startswith("```") and (line.rstrip() == "```" or line[3:].rstrip().isalnum())


def _pairs(count: int) -> str:
    return f"{count:,} pair{'s' * (count != 1)}"
