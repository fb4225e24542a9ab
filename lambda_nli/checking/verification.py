"""Checks each claim against a document: supported, contradicted or not found."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, NamedTuple

from lambda_nli.checking.evidence import ModelOrName, Reading, opened, premise_of, read_evidence
from lambda_nli.checking.mismatches import find_mismatches
from lambda_nli.checking.results import Mismatch, Span
from lambda_nli.data.pairs import BadRowError, clean_sentence
from lambda_nli.documents.document import Document, Excerpt, TextOrFile
from lambda_nli.documents.retrieval import Passage
from lambda_nli.errors import LambdaNliError

logger = logging.getLogger(__name__)

SUPPORTED, CONTRADICTED, NOT_FOUND = "supported", "contradicted", "not_found"

# Chosen on benchmarks/verify_claims/dev.
_SUPPORT = 0.5
_CONTRADICTION = 0.5
_RELEVANT_COVERAGE = 0.3


@dataclass(frozen=True, slots=True)
class Verdict:
    """A mismatch's `premise` has offsets into the source, and its `hypothesis` as `claim` has."""

    claim: Excerpt
    label: str
    evidence: tuple[Excerpt, ...]
    """For a claim that was not found, the nearest passage, if any is near."""
    probabilities: dict[str, float]
    """The model's own, for the passage that decided."""
    mismatches: tuple[Mismatch, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "claim": self.claim.to_json(),
            "label": self.label,
            "evidence": [excerpt.to_json() for excerpt in self.evidence],
            "probabilities": dict(self.probabilities),
            "mismatches": [mismatch.to_json() for mismatch in self.mismatches],
        }


class _Claim(NamedTuple):
    excerpt: Excerpt
    plain: str


def verify(
    source: TextOrFile, claims: TextOrFile | Iterable[str], *, model: ModelOrName = "accurate"
) -> list[Verdict]:
    """A verdict for each claim, in order.

    A string is the text itself, and a Path names a file. Each sentence of `claims` is a claim,
    unless it is a list, whose items are taken whole.
    """
    document = Document(source, "source")
    to_check = _claims(claims)
    readings = read_evidence(document, [claim.plain for claim in to_check], opened(model))
    return [_verdict(document, *item) for item in zip(to_check, readings, strict=True)]


def _decide(readings: Sequence[Reading]) -> tuple[str, Reading]:
    """The label, and the reading that it rests on."""
    if supporting := [reading for reading in readings if reading.entailment > _SUPPORT]:
        # Of two passages that both entail it, the shorter is the better evidence.
        return SUPPORTED, max(
            supporting, key=lambda r: r.entailment - 0.1 * len(r.passage.stretches)
        )
    # Only the best match may contradict: the others are likelier to be about something else.
    nearest = readings[0].passage.stretches[0]
    about_it = [reading for reading in readings if nearest in reading.passage.stretches]
    for reading in about_it:
        if reading.contradiction > _CONTRADICTION and _is_relevant(reading.passage):
            return CONTRADICTED, reading
    return NOT_FOUND, readings[0]


def _is_relevant(passage: Passage) -> bool:
    return passage.coverage >= _RELEVANT_COVERAGE


def _claims(given: TextOrFile | Iterable[str]) -> list[_Claim]:
    if isinstance(given, str | PathLike):
        claims = list(_sentences_of(Document(given, "claims")))
    elif isinstance(given, bytes | Mapping) or not isinstance(given, Iterable):
        raise LambdaNliError(
            f"give the claims as text, a Path or a list, not {type(given).__name__}"
        )
    else:
        claims = [_listed_claim(text, index) for index, text in enumerate(given)]
    if not claims:
        raise LambdaNliError("there is no claim to check")
    return claims


def _sentences_of(document: Document) -> Iterator[_Claim]:
    for start, end, is_heading in document.sentences:
        excerpt = document.excerpt(start, end)
        if is_heading:
            logger.warning("line %d of the claims is a heading, and is not checked", excerpt.line)
        else:
            yield _Claim(excerpt, document.plain[start:end])


def _listed_claim(text: str, index: int) -> _Claim:
    try:
        clean_sentence(text, "claim")
    except BadRowError as error:
        raise LambdaNliError(f"claims[{index}]: {error}") from None
    return _Claim(Excerpt(text, 0, len(text), 1), text)


def _verdict(document: Document, claim: _Claim, readings: Sequence[Reading]) -> Verdict:
    label, reading = _decide(readings)
    passage, probabilities = reading.passage, reading.probabilities
    if label == NOT_FOUND and not _is_relevant(passage):
        return Verdict(claim.excerpt, label, (), probabilities, ())
    nli_label = {SUPPORTED: "entailment", CONTRADICTED: "contradiction"}.get(label, "neutral")
    mismatches = tuple(
        Mismatch(
            mismatch.kind,
            mismatch.premise and _in_source(mismatch.premise, document, passage),
            mismatch.hypothesis and _in_claims(mismatch.hypothesis, claim.excerpt),
        )
        for mismatch in find_mismatches(premise_of(document, passage), claim.plain, nli_label)
        # A passage that is merely near differs in many plain words, and those explain nothing.
        if label != NOT_FOUND or mismatch.kind != "word"
    )
    evidence = tuple(document.excerpt(*stretch) for stretch in passage.stretches)
    return Verdict(claim.excerpt, label, evidence, probabilities, mismatches)


def _in_source(span: Span, document: Document, passage: Passage) -> Span:
    """A span that runs over two sentences keeps its part in the first."""
    start = span.start
    for stretch in passage.stretches:
        if start < stretch.end - stretch.start:
            break
        start -= stretch.end - stretch.start + 1
    start += stretch.start
    end = min(start + span.end - span.start, stretch.end)
    return Span(document.text[start:end], start, end)


def _in_claims(span: Span, claim: Excerpt) -> Span:
    return Span(claim.text[span.start : span.end], claim.start + span.start, claim.start + span.end)
