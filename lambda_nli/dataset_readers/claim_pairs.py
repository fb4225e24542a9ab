"""Turns labelled claims into pairs, each with the evidence that `verify` would give a model."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.documents.claims import Claim, Statement
from lambda_nli.documents.index import Index
from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.row_claims import claims_of_row
from lambda_nli.documents.source import read_source
from lambda_nli.documents.units import Wording
from lambda_nli.errors import InputError, LambdaNliError

# No passage could hold the evidence for a longer one.
_LONGEST_JOINED_CLAIM = 400


def claim_pairs(rows: Iterable[LabelledClaim], path: Path) -> Iterator[Pair]:
    @lru_cache(maxsize=1)  # a document's claims tend to stand together
    def index_of(document: str | tuple[str, ...]) -> Index:
        return Index(read_source(document), packaged_vectors())

    for row in rows:
        # In a row from a reviewed log this is no mistake: the retrieval found nothing.
        if row.whole_answer and not row.document_text.strip():
            continue
        try:
            index, claims = index_of(row.document), claims_of_row(row)
        except LambdaNliError as error:
            raise InputError(path, row.line, str(error)) from None
        for statement, label in _labelled(row, claims):
            query = ClaimQuery(index, statement)
            if passage := query.search.wide():
                hypothesis = query.hypothesis(passage).text
                yield Pair(passage.text, hypothesis, label, row.line, {"kind": row.kind})


def _labelled(row: LabelledClaim, claims: list[Claim]) -> Iterator[tuple[Statement, str]]:
    """In an unsupported answer, only its spans tell which of several statements is wrong."""
    label = row.stated_label or row.label
    if row.label == ENTAILMENT:
        yield from ((statement, label) for claim in claims for statement in claim.statements)
    elif row.spans:
        for claim in claims:
            start, end = claim.excerpt.start - row.start, claim.excerpt.end - row.start
            if any(start < last and first < end for first, last in row.spans):
                yield from _as_one(claim.statements, label)
            else:
                yield from ((statement, ENTAILMENT) for statement in claim.statements)
    else:
        yield from _as_one(tuple(each for claim in claims for each in claim.statements), label)


def _as_one(statements: tuple[Statement, ...], label: str) -> Iterator[tuple[Statement, str]]:
    joined = Wording.joined(" ", (statement.wording for statement in statements))
    if len(statements) == 1:
        yield statements[0], label
    elif 0 < len(joined.text) <= _LONGEST_JOINED_CLAIM:
        yield Statement(joined), label
