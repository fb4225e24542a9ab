"""Judges a statement by the best of a few short passages, for models trained on sentences."""

from collections.abc import Sequence

from lambda_nli.checking.evidence import Inquiry, Reading, Request
from lambda_nli.checking.findings import Finding, is_relevant
from lambda_nli.checking.verdicts import CONTRADICTED, NOT_FOUND, SUPPORTED
from lambda_nli.documents.passages import Passage
from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.units import UnitKind

_SUPPORT = 0.5
_CONTRADICTION = 0.5
# Past this, no other passage is read.
_SURE = 0.9


def judge_by_short_passages(query: ClaimQuery) -> Inquiry[Finding]:
    readings: list[Reading] = []
    for passage in filter(_can_settle, query.search.candidates()):
        readings += yield [Request(passage, query.hypothesis(passage))]
        if max(reading.entailment for reading in readings) > _SURE:
            break
    return _decide(readings)


def _decide(readings: Sequence[Reading]) -> Finding:
    if not readings:
        return Finding(NOT_FOUND, 0.0, None, ())
    score = max(reading.entailment for reading in readings)
    if supporting := [reading for reading in readings if reading.entailment > _SUPPORT]:
        # Of two passages that both entail it, the shorter is the better evidence.
        best = max(supporting, key=lambda r: r.entailment - 0.1 * len(r.passage.numbers))
        return Finding(SUPPORTED, score, best, (best,))
    # Only the best match may contradict: the others are likelier to be about something else.
    nearest = readings[0]
    for reading in readings:
        is_about_it = nearest.passage.main in reading.passage.numbers and is_relevant(reading)
        if is_about_it and reading.contradiction > _CONTRADICTION:
            return Finding(CONTRADICTED, score, reading, (reading,))
    return Finding(NOT_FOUND, score, nearest, (nearest,) if is_relevant(nearest) else ())


def _can_settle(passage: Passage) -> bool:
    """A bare title says nothing of a claim that has none of its words."""
    return passage.coverage > 0 or any(
        part.unit.kind is not UnitKind.HEADING for part in passage.parts
    )
