"""Decides whether a source supports a statement, from a model's readings of its passages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lambda_nli.checking.evidence import Inquiry, Reading, Request
from lambda_nli.checking.verdicts import CONTRADICTED, NOT_FOUND, SUPPORTED
from lambda_nli.documents.claims import Statement
from lambda_nli.documents.clauses import facts_of
from lambda_nli.documents.corrections import is_taken_back, possible_corrections
from lambda_nli.documents.index import Index, Selection
from lambda_nli.documents.passages import Passage
from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.references import Reference
from lambda_nli.documents.units import UnitKind, Wording

_SUPPORT = 0.5
_CONTRADICTION = 0.5
_RELEVANT_COVERAGE = 0.3
# Past this, no other passage is read.
_SURE = 0.9


@dataclass(frozen=True)
class Finding:
    label: str
    score: float
    """The probability that the statement is supported."""
    reading: Reading | None
    """The one that decided."""
    shown: tuple[Reading, ...]
    """Those whose passages are the evidence."""


def judge_all(
    index: Index, statements: Sequence[Statement], within: Selection | None = None
) -> Inquiry[Finding]:
    """The statements stand or fall together."""
    findings = []
    for statement in statements:
        findings.append((yield from judge(index, statement, within)))
    return _weakest(findings)


def judge(index: Index, statement: Statement, within: Selection | None = None) -> Inquiry[Finding]:
    whole = yield from _judge_whole(index, statement, within)
    if whole.label != NOT_FOUND:
        return whole
    findings = []
    for fact in facts_of(statement.wording):
        part = statement._replace(wording=fact, reference=_carried(statement, fact))
        findings.append((yield from _judge_whole(index, part, within)))
        if findings[-1].label != SUPPORTED:
            return whole
    return _weakest(findings) if findings else whole


def _judge_whole(index: Index, statement: Statement, within: Selection | None) -> Inquiry[Finding]:
    query = ClaimQuery(index, statement, within)
    search = query.search

    def request(passage: Passage) -> Request:
        return Request(passage, query.hypothesis(passage))

    if statement.is_bare and (quoting := search.quoting()):
        return Finding(SUPPORTED, 1.0, None, (Reading(quoting, statement.wording, {}),))
    readings: list[Reading] = []
    for passage in filter(_can_settle, search.candidates()):
        readings += yield [request(passage)]
        if max(reading.entailment for reading in readings) > _SURE:
            break
    finding = _decide(readings)
    if finding.label != SUPPORTED or finding.reading is None:
        return finding
    support = finding.reading
    if denial := is_taken_back(search, support.passage):
        both = (support, replace(support, passage=denial))
        return Finding(CONTRADICTED, 1 - finding.score, support, both)
    for rival in (yield list(map(request, possible_corrections(search, support.passage)))):
        if rival.contradiction > _SURE:
            score = finding.score * (1 - rival.contradiction)
            return Finding(CONTRADICTED, score, rival, (support, rival))
    return finding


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
        is_about_it = nearest.passage.main in reading.passage.numbers and _is_relevant(reading)
        if is_about_it and reading.contradiction > _CONTRADICTION:
            return Finding(CONTRADICTED, score, reading, (reading,))
    return Finding(NOT_FOUND, score, nearest, (nearest,) if _is_relevant(nearest) else ())


def _can_settle(passage: Passage) -> bool:
    """A bare title says nothing of a claim that has none of its words."""
    return passage.coverage > 0 or any(
        part.unit.kind is not UnitKind.HEADING for part in passage.parts
    )


def _is_relevant(reading: Reading) -> bool:
    return reading.passage.coverage >= _RELEVANT_COVERAGE


def _weakest(findings: Sequence[Finding]) -> Finding:
    weakest = min(findings, key=lambda finding: (finding.label != CONTRADICTED, finding.score))
    if weakest.label != SUPPORTED:
        return weakest
    return replace(weakest, shown=tuple(each for finding in findings for each in finding.shown))


def _carried(statement: Statement, fact: Wording) -> Reference | None:
    """The statement's reference, if this part of it opens with the same pronoun."""
    reference = statement.reference
    shares_opening = reference and fact.text.startswith(
        statement.wording.text[: reference.pronoun.end]
    )
    return reference if shares_opening else None
