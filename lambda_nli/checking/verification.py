"""Checks each claim of an answer against its source."""

from collections.abc import Iterable, Iterator, Sequence

from lambda_nli.checking.citations import first_chunk_number, wrong_citations
from lambda_nli.checking.evidence import Inquiry, ModelOrName, Reading, conduct, opened
from lambda_nli.checking.findings import Finding
from lambda_nli.checking.judging import Judge
from lambda_nli.checking.mismatches import find_mismatches
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.results import Mismatch, Span
from lambda_nli.checking.verdicts import (
    CONTRADICTED,
    DEFAULT_THRESHOLD,
    NOT_A_CLAIM,
    NOT_FOUND,
    SUPPORTED,
    Verdict,
)
from lambda_nli.checking.wide_passages import TRANSFORMER_WEIGHTS, WORD_MODEL_WEIGHTS
from lambda_nli.documents.claims import Claim, Claims, read_claims
from lambda_nli.documents.index import Index
from lambda_nli.documents.language import foreign_language, main_foreign_language
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.source import Excerpt, SourceText, TextOrFile, read_source
from lambda_nli.documents.units import UnitKind, Wording
from lambda_nli.errors import LambdaNliError

_NLI_LABEL = {SUPPORTED: "entailment", CONTRADICTED: "contradiction", NOT_FOUND: "neutral"}


def verify(
    source: TextOrFile | Sequence[TextOrFile],
    claims: Claims,
    *,
    question: str | None = None,
    model: ModelOrName = "accurate",
    threshold: float = DEFAULT_THRESHOLD,
    encoding: str | None = None,
) -> list[Verdict]:
    """A verdict for each claim, in order.

    A string is the text itself, and a Path names a file. The source may also be a folder, or a
    list of chunks or files. Each sentence of `claims` gets a verdict, unless it is a list, whose
    items are taken whole. A short answer is judged as the answer to `question`. A claim is
    supported when its score reaches `threshold`.
    """
    texts = read_source(source, encoding=encoding)
    return check_claims(texts, read_claims(claims, question, encoding), opened(model), threshold)


def check_claims(
    texts: Sequence[SourceText],
    claims: Sequence[Claim],
    model: NliModel,
    threshold: float = DEFAULT_THRESHOLD,
) -> list[Verdict]:
    index = Index(texts, packaged_vectors())
    return conduct(claim_inquiries(index, claims, model, threshold), model)


def claim_inquiries(
    index: Index, claims: Sequence[Claim], model: NliModel, threshold: float
) -> list[Inquiry[Verdict]]:
    """One for each claim. Those of many answers can be conducted together."""
    refuse_bad_threshold(threshold)
    if model.is_ready:
        _refuse_other_languages(index.texts, claims)
    weights = WORD_MODEL_WEIGHTS if model.is_word_model else TRANSFORMER_WEIGHTS
    judge = Judge(index, weights if model.wide_passages else None, threshold)
    first_number = first_chunk_number(claims)
    return [_verdict(judge, claim, first_number) for claim in claims]


def refuse_bad_threshold(threshold: float) -> None:
    if not 0 < threshold <= 1:
        raise LambdaNliError(f"the threshold must be above 0 and at most 1, not {threshold}")


def _refuse_other_languages(texts: Sequence[SourceText], claims: Sequence[Claim]) -> None:
    def refuse(what: str, language: str) -> None:
        raise LambdaNliError(
            f'{what} is not in English (it reads as "{language}"), and the ready models know '
            "English only; translate it, or give a multilingual model"
        )

    for claim in claims:
        if claim.statements and (language := foreign_language(claim.excerpt.text)):
            opening = " ".join(claim.excerpt.text[:40].split())
            refuse(f'the claim on line {claim.excerpt.line}, "{opening}",', language)
    sentences = [u.wording.text for t in texts for u in t.units if u.kind is UnitKind.SENTENCE]
    if language := main_foreign_language([sentence[:1000] for sentence in sentences]):
        refuse("the source", language)


def _verdict(judge: Judge, claim: Claim, first_number: int) -> Inquiry[Verdict]:
    excerpt = claim.excerpt
    whole = (Span(excerpt.text, excerpt.start, excerpt.end),)
    if claim.lacks_question:
        return Verdict(excerpt, NOT_FOUND, score=0.0, unsupported=whole)
    if not claim.statements:
        return Verdict(excerpt, NOT_A_CLAIM)
    finding = yield from judge.all_of(claim.statements)
    wrong = yield from wrong_citations(judge, claim, finding, first_number)
    mentions = (_in_claim(citation.mention, excerpt) for citation in wrong)
    mismatches = tuple(_mismatches(finding, excerpt))
    return Verdict(
        excerpt,
        finding.label,
        tuple(dict.fromkeys(_evidence(finding.shown))),
        finding.reading.probabilities if finding.reading else {},
        mismatches,
        finding.score,
        tuple(dict.fromkeys(filter(None, mentions))),
        () if finding.label == SUPPORTED else _unsupported(finding, mismatches, excerpt) or whole,
    )


def _unsupported(
    finding: Finding, mismatches: Sequence[Mismatch], claim: Excerpt
) -> tuple[Span, ...]:
    """What conflicts with the evidence, or else what the evidence lacks."""
    conflicting = [each.hypothesis for each in mismatches if each.hypothesis]
    lacking = [span for each in finding.uncovered if (span := _in_claim(each, claim))]
    chosen = conflicting or lacking if finding.label == CONTRADICTED else lacking or conflicting
    bounds: list[tuple[int, int]] = []
    for start, end in sorted((span.start, span.end) for span in chosen):
        if bounds and start <= bounds[-1][1] + 1:
            start, end = bounds[-1][0], max(end, bounds.pop()[1])
        bounds.append((start, end))
    return tuple(Span(claim.text[a - claim.start : b - claim.start], a, b) for a, b in bounds)


def _evidence(readings: Iterable[Reading]) -> Iterator[Excerpt]:
    for reading in readings:
        yield from reading.passage.evidence(reading.hypothesis.text)


def _mismatches(finding: Finding, claim: Excerpt) -> Iterator[Mismatch]:
    if not finding.shown or (reading := finding.reading) is None:
        return
    passage, hypothesis = reading.passage.foreground(), reading.hypothesis
    for found in find_mismatches(passage.text, hypothesis.text, _NLI_LABEL[finding.label]):
        # A passage that is merely near differs in many plain words, and those explain nothing.
        if finding.label == NOT_FOUND and found.kind == "word":
            continue
        theirs, ours = found.premise, found.hypothesis
        excerpt = passage.excerpt(theirs.start, theirs.end) if theirs else None
        in_source = Span(excerpt.text, excerpt.start, excerpt.end) if excerpt else None
        in_claim = _in_claim(hypothesis.cut(ours.start, ours.end), claim) if ours else None
        if in_source or in_claim:
            yield Mismatch(found.kind, in_source, in_claim)


def _in_claim(wording: Wording, claim: Excerpt) -> Span | None:
    """None for words that were brought in from a lead-in or a question."""
    start, end = wording.origin() or (0, 0)
    start, end = max(start, claim.start), min(end, claim.end)
    if start >= end:
        return None
    return Span(claim.text[start - claim.start : end - claim.start], start, end)
