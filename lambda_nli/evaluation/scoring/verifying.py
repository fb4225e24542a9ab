"""Judges labelled claims with `verify`, behind which any model that answers pairs can stand."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

import numpy as np
from numpy.typing import NDArray

from lambda_nli.checking.code_digest import code_digest
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.verdicts import DEFAULT_THRESHOLD, Verdict, answer_score, is_supported
from lambda_nli.checking.verification import check_claims
from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.labels import ENTAILMENT, NEUTRAL, NOT_ENTAILMENT, THREE_WAY
from lambda_nli.data.pairs import Pair
from lambda_nli.documents.row_claims import claims_of_row
from lambda_nli.documents.source import read_source
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer, refused, two_way_answer
from lambda_nli.evaluation.subjects.networks import NetworkSubject
from lambda_nli.evaluation.subjects.subject import Subject
from lambda_nli.runtime.engine import AttentionMaps, TextPair

_PLAIN_CLAIM = LabelledClaim("The shop opens at nine.", "The shop opens at nine.", ENTAILMENT)
_LONGEST_EVIDENCE = 600
_LEAST_PROBABILITY = 1e-9


class ModelFaultError(LambdaNliError):
    """The model is at fault, so the row is not to be counted as refused."""


class ClaimVerifier:
    def __init__(self, subject: Subject, threshold: float = DEFAULT_THRESHOLD) -> None:
        self.name, self._threshold = subject.name, threshold
        self.fingerprint = f"{subject.fingerprint} {_code_digest()} {threshold}"
        self.is_opaque = subject.is_opaque
        loaded = subject.loaded_model if isinstance(subject, NetworkSubject) else None
        self._model = loaded or NliModel(_SubjectEngine(subject))
        # What would fail every row is an error. This also keeps loading out of the first's time.
        self._verdicts(_PLAIN_CLAIM)

    def answer(self, rows: Sequence[LabelledClaim]) -> list[Answer]:
        return list(map(self._timed_answer, rows))

    def _timed_answer(self, row: LabelledClaim) -> Answer:
        start = time.process_time()
        try:
            answer = _whole_answer(row, self._verdicts(row))
        except ModelFaultError:
            raise
        except LambdaNliError as error:
            answer = replace(refused(str(error)), marked=((0, len(row.claim)),))
        return replace(answer, cpu_seconds=round(time.process_time() - start, 4))

    def _verdicts(self, row: LabelledClaim) -> list[Verdict]:
        texts = read_source(row.document)
        return check_claims(texts, claims_of_row(row), self._model, self._threshold)


def _whole_answer(row: LabelledClaim, verdicts: Sequence[Verdict]) -> Answer:
    flagged = [verdict for verdict in verdicts if verdict.is_flagged]
    passages = (excerpt.text for verdict in flagged or verdicts for excerpt in verdict.evidence)
    spans = (span for verdict in flagged for span in verdict.unsupported)
    within = ((max(s.start - row.start, 0), min(s.end - row.start, len(row.claim))) for s in spans)
    return two_way_answer(
        ENTAILMENT if is_supported(verdicts) else NOT_ENTAILMENT,
        answer_score(verdicts),
        marked=tuple((start, end) for start, end in within if start < end),
        evidence=shorten(" … ".join(dict.fromkeys(passages)), _LONGEST_EVIDENCE, placeholder=" …"),
    )


def _code_digest() -> str:
    """Kept answers are stale once the code that gave them changes, even within one version."""
    return hashlib.sha256(Path(__file__).read_bytes() + code_digest().encode()).hexdigest()


class _SubjectEngine:
    """A model with two labels never contradicts, as in `verify`."""

    labels = THREE_WAY

    def __init__(self, subject: Subject) -> None:
        self._subject = subject

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        try:
            answers = self._subject.answer([Pair(*pair) for pair in pairs])
        except LambdaNliError as error:
            raise ModelFaultError(str(error)) from None
        rows = np.full((len(pairs), len(THREE_WAY)), _LEAST_PROBABILITY)
        for row, answer in zip(rows, answers, strict=True):
            for label, probability in (answer.probabilities or {answer.label: 1.0}).items():
                row[THREE_WAY.index(NEUTRAL if label == NOT_ENTAILMENT else label)] += probability
        return np.log(rows).astype(np.float32)

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps:
        raise ModelFaultError(f"{self._subject.name} does not show its attention")

    def fits(self, premise: str, hypothesis: str) -> bool:
        if isinstance(self._subject, NetworkSubject):
            return not self._subject.too_long([Pair(premise, hypothesis)])
        return True
