"""What `verify` says of a claim, and of a whole answer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from lambda_nli.checking.results import Mismatch, Span
from lambda_nli.documents.source import Excerpt

SUPPORTED, CONTRADICTED, NOT_FOUND = "supported", "contradicted", "not_found"
NOT_A_CLAIM = "not_a_claim"
LABELS = (SUPPORTED, CONTRADICTED, NOT_FOUND, NOT_A_CLAIM)
DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True, slots=True)
class Verdict:
    """A mismatch's `premise` has offsets into the source, and its `hypothesis` as `claim` has."""

    claim: Excerpt
    label: str
    evidence: tuple[Excerpt, ...] = ()
    """For a claim that was not found, the nearest passage, if any is near."""
    probabilities: dict[str, float] = field(default_factory=dict)
    """The model's own, for the passage that decided."""
    mismatches: tuple[Mismatch, ...] = ()
    score: float | None = None
    """The probability that it is supported. None for what is not a claim."""
    wrong_citations: tuple[Span, ...] = ()
    """Those that point at a chunk or a file that does not support the claim."""
    unsupported: tuple[Span, ...] = ()
    """The words of a flagged claim that are likeliest to be at fault."""

    @property
    def is_flagged(self) -> bool:
        return self.label in (CONTRADICTED, NOT_FOUND)

    def to_json(self) -> dict[str, Any]:
        return {
            "claim": self.claim.to_json(),
            "label": self.label,
            "score": self.score,
            "evidence": [excerpt.to_json() for excerpt in self.evidence],
            "probabilities": dict(self.probabilities),
            "mismatches": [mismatch.to_json() for mismatch in self.mismatches],
            "wrong_citations": [span.to_json() for span in self.wrong_citations],
            "unsupported": [span.to_json() for span in self.unsupported],
        }


def is_supported(verdicts: Iterable[Verdict]) -> bool:
    return not any(verdict.is_flagged for verdict in verdicts)


def answer_score(verdicts: Iterable[Verdict]) -> float:
    """That of its weakest claim."""
    return min((verdict.score for verdict in verdicts if verdict.score is not None), default=1.0)
