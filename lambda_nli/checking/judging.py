"""Decides whether a source supports a statement, from a model's readings of its passages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lambda_nli.checking.evidence import Inquiry, Reading, Request
from lambda_nli.checking.findings import Finding
from lambda_nli.checking.short_passages import judge_by_short_passages
from lambda_nli.checking.verdicts import CONTRADICTED, NOT_FOUND, SUPPORTED
from lambda_nli.checking.wide_passages import Signals, judge_by_wide_passage
from lambda_nli.documents.claims import Statement
from lambda_nli.documents.clauses import facts_of
from lambda_nli.documents.corrections import is_taken_back, possible_corrections
from lambda_nli.documents.index import Index, Selection
from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.references import Reference
from lambda_nli.documents.uncovered import uncovered_stretches
from lambda_nli.documents.units import Wording

_SURE_CORRECTION = 0.9


@dataclass(frozen=True)
class Judge:
    index: Index
    weights: Signals | None
    """Of a wide passage's signals. None for a model that reads short ones."""
    threshold: float
    within: Selection | None = None

    def all_of(self, statements: Sequence[Statement]) -> Inquiry[Finding]:
        """The statements stand or fall together."""
        findings = []
        for statement in statements:
            findings.append((yield from self._whole_or_by_facts(statement)).at(self.threshold))
        return _weakest(findings)

    def _whole_or_by_facts(self, statement: Statement) -> Inquiry[Finding]:
        whole = yield from self._whole(statement)
        # A wide passage already holds the evidence for each fact.
        if whole.label != NOT_FOUND or self.weights:
            return whole
        findings = []
        for fact in facts_of(statement.wording):
            part = statement._replace(wording=fact, reference=_carried(statement, fact))
            findings.append((yield from self._whole(part)))
            if findings[-1].label != SUPPORTED:
                return whole
        return _weakest(findings) if findings else whole

    def _whole(self, statement: Statement) -> Inquiry[Finding]:
        query = ClaimQuery(self.index, statement, self.within)
        if statement.is_bare and (quoting := query.search.quoting()):
            return Finding(SUPPORTED, 1.0, None, (Reading(quoting, statement.wording, {}),))
        finding = yield from (
            judge_by_wide_passage(query, self.weights)
            if self.weights
            else judge_by_short_passages(query)
        )
        if finding.label == SUPPORTED and finding.reading:
            finding = yield from _unless_corrected(query, finding, finding.reading)
        read = finding.reading.passage.numbers if finding.reading else ()
        return replace(finding, uncovered=uncovered_stretches(query, read))


def _unless_corrected(query: ClaimQuery, finding: Finding, support: Reading) -> Inquiry[Finding]:
    if denial := is_taken_back(query.search, support.passage):
        both = (support, replace(support, passage=denial))
        return Finding(CONTRADICTED, 1 - finding.score, support, both)
    rivals = possible_corrections(query.search, support.passage)
    for rival in (yield [Request(passage, query.hypothesis(passage)) for passage in rivals]):
        if rival.contradiction > _SURE_CORRECTION:
            score = finding.score * (1 - rival.contradiction)
            return Finding(CONTRADICTED, score, rival, (support, rival))
    return finding


def _weakest(findings: Sequence[Finding]) -> Finding:
    weakest = min(findings, key=lambda finding: (finding.label != CONTRADICTED, finding.score))
    if weakest.label != SUPPORTED:
        return replace(weakest, score=min(finding.score for finding in findings))
    return replace(weakest, shown=tuple(each for finding in findings for each in finding.shown))


def _carried(statement: Statement, fact: Wording) -> Reference | None:
    """The statement's reference, if this part of it opens with the same pronoun."""
    reference = statement.reference
    shares_opening = reference and fact.text.startswith(
        statement.wording.text[: reference.pronoun.end]
    )
    return reference if shares_opening else None
