"""Counts a log's answers and claims as they pass."""

from collections import Counter
from typing import Any

from lambda_nli.checking.logs.records import CheckedRecord
from lambda_nli.checking.verdicts import CONTRADICTED, NOT_A_CLAIM, NOT_FOUND, SUPPORTED
from lambda_nli.data.answer_logs import Exchange

_LABELS = (SUPPORTED, CONTRADICTED, NOT_FOUND)


class LogSummary:
    def __init__(self) -> None:
        self.records = self.skipped = 0
        self._answers: Counter[str | None] = Counter()
        self._claims: Counter[str] = Counter()
        self._without_source = self._without_claims = 0

    def add(self, record: CheckedRecord) -> None:
        self.records += 1
        if record.skipped:
            self.skipped += 1
            return
        claims = [verdict.label for verdict in record.verdicts if verdict.label != NOT_A_CLAIM]
        self._answers[record.label] += 1
        self._claims.update(claims)
        self._without_claims += not claims
        self._without_source += not Exchange(record.source, record.answer).has_source

    @property
    def percent_supported(self) -> float:
        """Of all records, so that skipping one never helps a log to pass."""
        return 100 * self._answers[SUPPORTED] / max(self.records, 1)

    def to_json(self) -> dict[str, Any]:
        return {
            "records": self.records,
            "percent_supported": self.percent_supported,
            "answers": {label: self._answers[label] for label in _LABELS},
            "claims": {label: self._claims[label] for label in _LABELS},
            "skipped": self.skipped,
            "without_source": self._without_source,
            "without_claims": self._without_claims,
        }

    def __str__(self) -> str:
        def by_label(counts: Counter[Any]) -> str:
            return ", ".join(f"{counts[label]:,} {label.replace('_', ' ')}" for label in _LABELS)

        notes = {
            "bad records, skipped": self.skipped,
            "records with an empty source": self._without_source,
            "answers that make no claim, counted as supported": self._without_claims,
        }
        records = f"{self.records:,} record{'s' * (self.records != 1)}"
        lines = [
            f"{self.percent_supported:.1f}% of {records} supported",
            f"answers: {by_label(self._answers)}",
            f"claims: {by_label(self._claims)}",
            *(f"{note}: {count:,}" for note, count in notes.items() if count),
        ]
        return "\n  ".join(lines)
