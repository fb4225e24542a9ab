"""What a model says of a pair."""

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


@dataclass(frozen=True, slots=True)
class Result:
    """`label` is the likeliest of `probabilities`; `mismatches` explain it and never change it."""

    label: str
    probabilities: dict[str, float]
    mismatches: tuple[Mismatch, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "probabilities": dict(self.probabilities),
            "mismatches": [mismatch.to_json() for mismatch in self.mismatches],
        }
