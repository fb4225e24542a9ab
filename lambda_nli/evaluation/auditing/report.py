"""What an audit found. These classes are report.json, field for field."""

from collections.abc import Mapping
from dataclasses import dataclass

from lambda_nli.evaluation.intervals import Estimate
from lambda_nli.evaluation.reports import StoredReport


@dataclass(frozen=True)
class KindSummary:
    description: str
    keeps_meaning: bool
    pairs: int


@dataclass(frozen=True)
class SuiteSummary:
    name: str
    version: int
    digest: str
    """Of the pairs. Scores can be compared only where it is the same."""
    pairs: int
    kinds: Mapping[str, KindSummary]
    """Those that change the meaning come first."""


@dataclass(frozen=True)
class Failure:
    premise: str
    hypothesis: str
    kind: str
    gold_label: str
    label: str
    confidence: float | None
    """The probability on the wrong side of entailed against not. None for a bare label."""


@dataclass(frozen=True)
class KindResult:
    failures: int
    failure_rate: Estimate
    examples: tuple[Failure, ...]
    """The few most confident failures, the surest first."""


@dataclass(frozen=True)
class ModelResult:
    name: str
    score: Estimate
    """1 − the mean of `misses` and `false_alarms`, so that any constant answer scores 0.5."""
    misses: Estimate
    """How often a changed meaning is called entailed, with every kind weighted equally."""
    false_alarms: Estimate
    """How often a kept meaning is not."""
    kinds: Mapping[str, KindResult]

    @property
    def worst_kind(self) -> str:
        return max(self.kinds, key=lambda kind: self.kinds[kind].failure_rate.value)


@dataclass(frozen=True)
class AuditReport(StoredReport):
    FORMAT = "lambda-nli audit"
    FORMAT_VERSION = 1
    JSON_FILE = "report.json"
    PAGE_FILE = "report.html"

    suite: SuiteSummary
    models: tuple[ModelResult, ...]
    shortcuts: Mapping[str, float]
    """Each cheap trick's score, where 0.5 is chance. Empty if the suite is too small to tell."""

    def __post_init__(self) -> None:
        if any(model.kinds.keys() != self.suite.kinds.keys() for model in self.models):
            raise ValueError("each model needs a result for each of the suite's kinds")

    def __str__(self) -> str:
        from lambda_nli.evaluation.auditing.table import audit_table

        return audit_table(self)
