"""What a source says of one statement."""

from dataclasses import dataclass, replace

from lambda_nli.checking.evidence import Reading
from lambda_nli.checking.verdicts import NOT_FOUND, SUPPORTED
from lambda_nli.documents.units import Wording

_RELEVANT_COVERAGE = 0.3


@dataclass(frozen=True)
class Finding:
    label: str
    score: float
    """The probability that the statement is supported."""
    reading: Reading | None
    """The one that decided."""
    shown: tuple[Reading, ...]
    """Those whose passages are the evidence."""
    uncovered: tuple[Wording, ...] = ()
    """The stretches of the statement whose words the evidence lacks."""

    def at(self, threshold: float) -> "Finding":
        """A threshold moves the label and never the score, so it can be tuned on kept scores."""
        if self.score >= threshold:
            return replace(self, label=SUPPORTED)
        return replace(self, label=NOT_FOUND) if self.label == SUPPORTED else self


def is_relevant(reading: Reading) -> bool:
    return reading.passage.coverage >= _RELEVANT_COVERAGE
