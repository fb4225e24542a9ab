"""Finds the stretches of a statement whose words its evidence lacks."""

from collections.abc import Sequence

from more_itertools import split_when

from lambda_nli.documents.queries import ClaimQuery
from lambda_nli.documents.terms import terms_by_word
from lambda_nli.documents.units import Wording
from lambda_nli.text.features import word_features

# An added detail often has a word of the source in its middle.
_MOST_COVERED_INSIDE = 1


def uncovered_stretches(query: ClaimQuery, evidence: Sequence[int]) -> tuple[Wording, ...]:
    """`evidence` numbers units. A near-synonym covers a word too."""
    search, wording = query.search, query.statement.wording
    is_found = search.matches[:, list(evidence)].any(axis=1)
    found = {term.stem for term, has in zip(search.terms, is_found, strict=True) if has}
    terms, spans = terms_by_word(wording.text), word_features(wording.text).spans
    lacking = [(n, spans[at]) for n, at in enumerate(terms) if terms[at].stem not in found]
    runs = split_when(lacking, lambda one, later: later[0] - one[0] > 1 + _MOST_COVERED_INSIDE)
    return tuple(wording.cut(run[0][1][0], run[-1][1][1]) for run in runs)
