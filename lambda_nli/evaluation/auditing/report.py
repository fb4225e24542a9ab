"""What an audit found. These classes are report.json, field for field."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self, TypeVar

from lambda_nli.errors import InputError

FORMAT = "lambda-nli audit"
FORMAT_VERSION = 1

_Part = TypeVar("_Part")
_PLAIN_TYPES: dict[type, Any] = {str: str, bool: bool, int: int, float: int | float}


@dataclass(frozen=True)
class Estimate:
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float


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
class AuditReport:
    suite: SuiteSummary
    models: tuple[ModelResult, ...]
    shortcuts: Mapping[str, float]
    """Each cheap trick's score, where 0.5 is chance. Empty if the suite is too small to tell."""

    def __str__(self) -> str:
        from lambda_nli.evaluation.auditing.table import audit_table

        return audit_table(self)

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "format_version": FORMAT_VERSION, **asdict(self)}

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Opens a report.json."""
        try:
            record = json.loads(Path(path).read_bytes())
            if record["format"] != FORMAT:
                raise ValueError
            refuse_later_version(path, record, FORMAT_VERSION)
            suite = _suite_summary(record["suite"])
            models = tuple(map(_model_result, record["models"]))
            if any(model.kinds.keys() != suite.kinds.keys() for model in models):
                raise ValueError
            shortcuts = {name: float(score) for name, score in record["shortcuts"].items()}
            return cls(suite, models, shortcuts)
        except OSError as error:
            raise InputError(path, None, f"cannot be opened: {error.strerror}") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise InputError(path, None, "is not a whole report of lambda-nli audit") from None


def refuse_later_version(path: str | PathLike[str], record: Mapping[str, Any], known: int) -> None:
    version = record.get("format_version")
    if isinstance(version, int) and version > known:
        raise InputError(path, None, f"has format version {version}; upgrade lambda-nli to use it")


def _suite_summary(record: dict[str, Any]) -> SuiteSummary:
    kinds = {name: _typed(KindSummary, kind) for name, kind in record["kinds"].items()}
    return _typed(SuiteSummary, record | {"kinds": kinds})


def _model_result(record: dict[str, Any]) -> ModelResult:
    estimates = {key: _typed(Estimate, record[key]) for key in ("score", "misses", "false_alarms")}
    kinds = {name: _kind_result(kind) for name, kind in record["kinds"].items()}
    return _typed(ModelResult, record | estimates | {"kinds": kinds})


def _kind_result(record: dict[str, Any]) -> KindResult:
    examples = tuple(_typed(Failure, example) for example in record["examples"])
    rate = _typed(Estimate, record["failure_rate"])
    return _typed(KindResult, record | {"failure_rate": rate, "examples": examples})


def _typed(cls: type[_Part], record: Mapping[str, Any]) -> _Part:
    """Checks the plain fields. One that a later release has added is passed over."""
    for name, wanted in cls.__annotations__.items():
        if not isinstance(record[name], _PLAIN_TYPES.get(wanted, object)):
            raise TypeError
    return cls(**{name: record[name] for name in cls.__annotations__})
