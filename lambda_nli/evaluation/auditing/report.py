"""What an audit found. These classes are report.json, field for field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lambda_nli.evaluation.auditing.suite import GENERATED
from lambda_nli.evaluation.intervals import Estimate
from lambda_nli.evaluation.reports import StoredReport


@dataclass(frozen=True)
class KindSummary:
    description: str
    keeps_meaning: bool | None
    """None for a free kind, where each premise has a hypothesis of each sort."""
    pairs: int
    half: str = GENERATED
    group: str | None = None
    """Only free kinds have one."""


@dataclass(frozen=True)
class SuiteSummary:
    name: str
    version: int
    digest: str
    """Of the pairs. Scores can be compared only where it is the same."""
    pairs: int
    kinds: Mapping[str, KindSummary]
    """Edits that change the meaning, edits that keep it, then the free kinds."""
    edits_only: bool
    """True where no pair is freely worded, so that a high score says little of other wording."""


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
    misses: Estimate | None = None
    false_alarms: Estimate | None = None
    """The two sides of `failure_rate`, for a free kind."""


@dataclass(frozen=True)
class PartResult:
    """A model's result on a half or a group, in which every kind weighs the same."""

    score: Estimate
    misses: Estimate
    false_alarms: Estimate


@dataclass(frozen=True)
class ModelResult:
    name: str
    score: Estimate
    """1 − the mean of `misses` and `false_alarms`, so that any constant answer scores 0.5."""
    misses: Estimate
    """How often what does not follow is called entailed: the mean of the halves' rates."""
    false_alarms: Estimate
    """How often what follows is not."""
    kinds: Mapping[str, KindResult]
    halves: Mapping[str, PartResult]
    groups: Mapping[str, PartResult]
    """Of the free half."""

    @property
    def worst_kind(self) -> str:
        return max(self.kinds, key=lambda kind: self.kinds[kind].failure_rate.value)


@dataclass(frozen=True)
class AuditReport(StoredReport):
    FORMAT = "lambda-nli audit"
    FORMAT_VERSION = 2
    JSON_FILE = "report.json"
    PAGE_FILE = "report.html"

    suite: SuiteSummary
    models: tuple[ModelResult, ...]
    shortcuts: Mapping[str, float]
    """Each cheap trick's score, where 0.5 is chance. Empty if the suite is too small to tell."""
    shortcuts_by_half: Mapping[str, Mapping[str, float]]
    """The tricks are fitted to each half apart, and `shortcuts` is the mean."""

    def __post_init__(self) -> None:
        kinds = self.suite.kinds
        halves = {kind.half for kind in kinds.values()}
        wanted = (set(kinds), halves, {kind.group for kind in kinds.values() if kind.group})
        if any((set(m.kinds), set(m.halves), set(m.groups)) != wanted for m in self.models):
            raise ValueError("each model needs a result for each kind, half and group of the suite")

    @classmethod
    def in_current_format(cls, record: dict[str, Any]) -> dict[str, Any]:
        """Version 1 knew generated edits alone."""
        if record["format_version"] == 1:
            record["suite"]["edits_only"] = True
            record["shortcuts_by_half"] = {GENERATED: record["shortcuts"]}
            for kind in record["suite"]["kinds"].values():
                kind.update(half=GENERATED, group=None)
            for model in record["models"]:
                whole = {key: model[key] for key in ("score", "misses", "false_alarms")}
                model.update(halves={GENERATED: whole}, groups={})
                for result in model["kinds"].values():
                    result.update(misses=None, false_alarms=None)
        return record

    def __str__(self) -> str:
        from lambda_nli.evaluation.auditing.table import audit_table

        return audit_table(self)
