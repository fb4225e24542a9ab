"""The answers of a checker that lives elsewhere: a claim file with its answers added."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lambda_nli.data.claim_files import ClaimFile, LabelledClaim
from lambda_nli.data.headers import own_name
from lambda_nli.data.labels import ENTAILMENT, NOT_ENTAILMENT
from lambda_nli.errors import InputError
from lambda_nli.evaluation.answers import Answer, two_way_answer
from lambda_nli.evaluation.scoring.labelled_sets import LabelledSet

_PREDICTION, _SCORE = "predicted_supported", "score"


def predicted_answers(
    path: Path, sets: Sequence[LabelledSet], threshold: float | None = None
) -> list[list[Answer]]:
    """Rows are matched by their texts, in any order. With a threshold, their scores decide."""
    given: dict[tuple[str, ...], tuple[int, Answer]] = {}
    for row, record in ClaimFile(path, label_column=_PREDICTION).with_rows():
        answer = _answer(path, row, record, threshold)
        line, first = given.setdefault(_texts(row), (row.line, answer))
        if first.label != answer.label:
            raise InputError(path, row.line, f"disagrees with line {line} about the same claim")
    for each in sets:
        if missing := [row.line for row in each.rows if _texts(row) not in given]:
            cause = f"has no answer for {len(missing):,} of the rows of {each.name}"
            raise InputError(path, None, f"{cause}; the first is on its line {missing[0]}")
    return [[given[_texts(row)][1] for row in each.rows] for each in sets]


def _texts(row: LabelledClaim) -> tuple[str, ...]:
    texts = row.document_text, row.question or "", row.claim
    before = (row.whole_answer or "")[: row.start]  # on which "She left" depends
    return tuple(" ".join(text.split()) for text in (*texts, before))


def _answer(
    path: Path, row: LabelledClaim, record: Mapping[str, Any], threshold: float | None
) -> Answer:
    column = own_name(tuple(record), _SCORE)
    if column is None or record[column] in (None, ""):
        if threshold:
            raise InputError(path, row.line, "has no score, which --threshold needs")
        return Answer(row.label)
    try:
        if 0 <= (score := float(record[column])) <= 1:
            if threshold:
                return two_way_answer(ENTAILMENT if score >= threshold else NOT_ENTAILMENT, score)
            return two_way_answer(row.label, score)
    except (TypeError, ValueError):
        pass
    cause = f"the score {str(record[column])[:40]!r} is not a probability from 0 to 1"
    raise InputError(path, row.line, cause)
