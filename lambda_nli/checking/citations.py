"""Finds the citations that point at a chunk or a file that does not support their claim."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from lambda_nli.checking.evidence import Inquiry
from lambda_nli.checking.findings import Finding
from lambda_nli.checking.judging import Judge
from lambda_nli.checking.verdicts import SUPPORTED
from lambda_nli.documents.attributions import Citation
from lambda_nli.documents.claims import Claim
from lambda_nli.documents.index import Index, Selection


def first_chunk_number(claims: Sequence[Claim]) -> int:
    """Answers count their sources from 1, unless they cite a 0."""
    return int(not any(cited.target == 0 for claim in claims for cited in claim.citations))


def wrong_citations(
    judge: Judge, claim: Claim, finding: Finding, first_number: int
) -> Inquiry[list[Citation]]:
    """A flagged claim has no right citation, so only those of a supported one are judged."""
    if finding.label != SUPPORTED or not claim.citations:
        return []
    used = [number for reading in finding.shown for number in reading.passage.foreground().numbers]
    wrong = []
    for citation in claim.citations:
        cited = _cited_units(judge.index, citation.target, first_number)
        if cited is not None and not cited[used].any():
            there = yield from replace(judge, within=cited).all_of(claim.statements)
            wrong += [citation] * (there.label != SUPPORTED)
    return wrong


def _cited_units(index: Index, target: int | str, first_number: int) -> Selection | None:
    """None if the source has no parts that are known in this way, as a paper's "[3]" is not."""
    if isinstance(target, str):
        files = {at: text.name for at, text in enumerate(index.texts) if isinstance(text.name, str)}
        named = [at for at, name in files.items() if PurePath(name).match(target)]
        return np.isin(index.text_of, named) if files else None
    if any(unit.passage_number is not None for unit in index.units):
        return np.array([unit.passage_number == target for unit in index.units])
    return index.text_of == target - first_number if len(index.texts) > 1 else None
