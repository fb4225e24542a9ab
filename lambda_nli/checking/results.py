"""What a model says of a pair."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Span:
    """`text` is `[start:end]` of the very string that the caller gave."""

    text: str
    start: int
    end: int

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "start": self.start, "end": self.end}


@dataclass(frozen=True, slots=True)
class Mismatch:
    """Words on which two sentences differ. A side is None where it has no counterpart."""

    kind: str
    premise: Span | None
    hypothesis: Span | None

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "premise": self.premise.to_json() if self.premise else None,
            "hypothesis": self.hypothesis.to_json() if self.hypothesis else None,
        }


class _FoundOnFirstUse:
    """A field that may be given a function. Mismatches cost time, and many callers read none."""

    def __get__(self, result: "Result | None", owner: type) -> tuple[Mismatch, ...]:
        if result is None:
            return ()  # the field's default
        found = vars(result)["mismatches"]
        if callable(found):
            found = vars(result)["mismatches"] = found()
        return found

    def __set__(
        self, result: "Result", value: tuple[Mismatch, ...] | Callable[[], tuple[Mismatch, ...]]
    ) -> None:
        vars(result)["mismatches"] = value


@dataclass(frozen=True)
class Result:
    """`label` is the likeliest of `probabilities`; `mismatches` explain it and never change it."""

    label: str
    probabilities: dict[str, float]
    mismatches: _FoundOnFirstUse = _FoundOnFirstUse()

    def to_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "probabilities": dict(self.probabilities),
            "mismatches": [mismatch.to_json() for mismatch in self.mismatches],
        }
