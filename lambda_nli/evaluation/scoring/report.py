"""What `score` found. These classes are score.json, field for field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lambda_nli.evaluation.intervals import Estimate
from lambda_nli.evaluation.reports import StoredReport


@dataclass(frozen=True)
class Figures:
    """All but `accuracy` are of supported against not. None where the rows cannot give one."""

    accuracy: Estimate | None
    balanced_accuracy: Estimate | None
    """1 − the mean of `false_alarms` and `misses`."""
    false_alarms: Estimate | None
    """The share of supported rows that are flagged."""
    misses: Estimate | None
    """The share of the other rows that are passed."""
    roc_auc: Estimate | None


@dataclass(frozen=True)
class SpanOverlap:
    """Of the characters that the model flags, against those that the file marks."""

    rows: int
    precision: float | None
    recall: float
    f1: float


@dataclass(frozen=True)
class WrongAnswer:
    line: int
    document: str
    """Or the premise. Only the beginning of a long one."""
    question: str | None
    claim: str
    kind: str
    gold_label: str
    label: str
    confidence: float | None
    """The probability given to anything but the gold label. None for a bare label."""
    marked: tuple[tuple[int, ...], ...]
    gold_spans: tuple[tuple[int, ...], ...]
    evidence: str


@dataclass(frozen=True)
class Refusal:
    line: int
    cause: str


@dataclass(frozen=True)
class OperatingPoint:
    threshold: float
    false_alarms: float
    misses: float


@dataclass(frozen=True)
class Recommendation:
    """The two figures are cross-validated."""

    threshold: float
    false_alarms: Estimate
    misses: Estimate


@dataclass(frozen=True)
class Tuning:
    rate: float
    """Of false alarms, as stated."""
    has_enough_labels: bool
    recommended: Recommendation | None
    """None also where too many supported rows have a score of 0."""
    curve: tuple[OperatingPoint, ...]


@dataclass(frozen=True)
class ModelScore:
    figures: Figures
    difference: Figures | None
    """This model's figures less the first model's, row by row. None for the first."""
    confusion: Mapping[str, Mapping[str, int]]
    """Counts by gold label, then by answer."""
    kinds: Mapping[str, Figures]
    spans: SpanOverlap | None
    refusals: tuple[Refusal, ...]
    """Rows that could not be judged. They count as flagged."""
    errors: Mapping[str, tuple[WrongAnswer, ...]]
    """The most confident `false_alarms`, `misses` and `others`, the surest first."""
    cpu_seconds: float | None = field(compare=False)
    """For a row, on average, where `verify` judged it."""
    tuning: Tuning | None
    """For claims of both labels, from a model that gives scores."""


@dataclass(frozen=True)
class FileScore:
    name: str
    are_pairs: bool
    rows: int
    labels: Mapping[str, int]
    """The labels on which `accuracy` is counted, with their rows."""
    kinds: Mapping[str, int]
    skipped: Mapping[str, int]
    models: Mapping[str, ModelScore]


@dataclass(frozen=True)
class MeanScore:
    figures: Figures
    difference: Figures | None


@dataclass(frozen=True)
class ScoreReport(StoredReport):
    FORMAT = "lambda-nli score"
    FORMAT_VERSION = 1
    JSON_FILE = "score.json"
    PAGE_FILE = "score.html"

    files: tuple[FileScore, ...]
    mean: Mapping[str, MeanScore]
    """By model. Every file counts alike."""
    threshold: float | None = None
    """As stated."""

    @classmethod
    def in_current_format(cls, record: dict[str, Any]) -> dict[str, Any]:
        for file in record["files"]:
            for model in file["models"].values():
                model.setdefault("tuning", None)
        return {"threshold": None} | record

    def __str__(self) -> str:
        from lambda_nli.evaluation.scoring.table import score_table

        return score_table(self)
