"""Gets each model's answers to the rows of every set."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from pathlib import Path

from lambda_nli.checking.model import TOO_LONG
from lambda_nli.checking.verdicts import DEFAULT_THRESHOLD
from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import Answer, AnswerReader, refused
from lambda_nli.evaluation.asking import ask, ask_by_id
from lambda_nli.evaluation.journal import Journal
from lambda_nli.evaluation.scoring.claim_predictions import predicted_answers
from lambda_nli.evaluation.scoring.labelled_sets import LabelledSet
from lambda_nli.evaluation.scoring.overlap import OVERLAP, overlap_answer
from lambda_nli.evaluation.scoring.verifying import ClaimVerifier
from lambda_nli.evaluation.subjects.networks import NetworkSubject
from lambda_nli.evaluation.subjects.prediction_files import PredictionFile
from lambda_nli.evaluation.subjects.sources import Sources, named, prediction_file, subject_opener
from lambda_nli.evaluation.subjects.subject import Subject

Judge = Callable[[Sequence[LabelledSet], Path | None], list[list[Answer]]]
"""Gives the answers to each set, and keeps them in the folder if there is one."""

_CLAIMS_PER_CALL = 2


def open_judges(
    models: Sources,
    sets: Sequence[LabelledSet],
    reader: AnswerReader,
    packages: Sequence[str] = (),
    threshold: float | None = None,
) -> dict[str, Judge]:
    """Every model is found, and then opened, before any is asked."""
    has_claims = not all(each.are_pairs for each in sets)
    judges: dict[str, Judge] = {}
    openers = {}
    for name, source in (sources := named(models)).items():
        if isinstance(source, str) and source == OVERLAP:
            judges[name] = _by_overlap
        elif has_claims and (path := prediction_file(source)):
            judges[name] = partial(_as_given, predicted_answers(path, sets, threshold))
        else:
            openers[name] = subject_opener(name, source, reader, packages)
    for name, open_subject in openers.items():
        subject = open_subject()
        if isinstance(subject, PredictionFile):
            subject.check(_pairs(sets))
        verifier = ClaimVerifier(subject, threshold or DEFAULT_THRESHOLD) if has_claims else None
        judges[name] = partial(_by_model, subject, verifier)
    return {name: judges[name] for name in sources}


def _by_overlap(sets: Sequence[LabelledSet], folder: Path | None) -> list[list[Answer]]:
    return [list(map(overlap_answer, each.rows)) for each in sets]


def _as_given(answers: list[list[Answer]], *_: object) -> list[list[Answer]]:
    return answers


def _by_model(
    subject: Subject,
    verifier: ClaimVerifier | None,
    sets: Sequence[LabelledSet],
    folder: Path | None,
) -> list[list[Answer]]:
    """Answers are kept by their texts, so they serve again in another file."""
    of_pairs = iter(_pair_answers(subject, _pairs(sets), folder))
    claims = [row for each in sets if not each.are_pairs for row in each.rows]
    of_claims = iter(_claim_answers(verifier, claims, folder) if verifier else ())
    return [[next(of_pairs if each.are_pairs else of_claims) for _ in each.rows] for each in sets]


def _pairs(sets: Sequence[LabelledSet]) -> list[Pair]:
    return [Pair(r.document_text, r.claim) for each in sets if each.are_pairs for r in each.rows]


def _pair_answers(subject: Subject, pairs: Sequence[Pair], folder: Path | None) -> list[Answer]:
    if not pairs:
        return []
    too_long = subject.too_long(pairs) if isinstance(subject, NetworkSubject) else set()
    fits = [(pair.premise, pair.hypothesis) not in too_long for pair in pairs]
    journal = None
    if folder and not isinstance(subject, PredictionFile):
        journal = Journal(folder, subject.name, subject.fingerprint, "pairs")
    answers = iter(ask(subject, list(compress(pairs, fits)), journal))
    return [next(answers) if is_asked else refused(TOO_LONG) for is_asked in fits]


def _claim_answers(
    verifier: ClaimVerifier, rows: Sequence[LabelledClaim], folder: Path | None
) -> list[Answer]:
    ids = [
        _digest(row.document, row.question, row.claim, row.whole_answer, row.start) for row in rows
    ]
    journal = Journal(folder, verifier.name, verifier.fingerprint, "claims") if folder else None
    answers = ask_by_id(verifier, dict(zip(ids, rows, strict=True)), journal, _CLAIMS_PER_CALL)
    return [answers[key] for key in ids]


def _digest(*texts: object) -> str:
    return "c" + hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]
