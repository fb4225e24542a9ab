"""What `verify_log` says of a record."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lambda_nli.checking.verdicts import (
    CONTRADICTED,
    NOT_FOUND,
    SUPPORTED,
    Verdict,
    answer_score,
    is_supported,
)
from lambda_nli.data.joined_rows import joined

# A record's verdicts, or why it has none.
Outcome = tuple[Verdict, ...] | str


@dataclass(frozen=True, slots=True)
class CheckedRecord:
    columns: Mapping[str, Any]
    """The record as it was given."""
    line: int
    """Where it starts in the file, or its place among the records, from 1."""
    source: str | tuple[str, ...] = ""
    """The text, or the chunks, to which the evidence's offsets refer."""
    answer: str = ""
    question: str | None = None
    verdicts: tuple[Verdict, ...] = ()
    skipped: str | None = None
    """Why a bad record was not checked. It then has neither a label nor a score."""

    @property
    def label(self) -> str | None:
        """That of its worst claim."""
        if self.skipped:
            return None
        if is_supported(self.verdicts):
            return SUPPORTED
        return CONTRADICTED if any(v.label == CONTRADICTED for v in self.verdicts) else NOT_FOUND

    @property
    def score(self) -> float | None:
        return None if self.skipped else answer_score(self.verdicts)

    def to_json(self) -> dict[str, Any]:
        verdicts = [verdict.to_json() for verdict in self.verdicts]
        answer = {"label": self.label, "score": self.score, "verdicts": verdicts}
        return joined(self.columns, answer | ({"skipped": self.skipped} if self.skipped else {}))
