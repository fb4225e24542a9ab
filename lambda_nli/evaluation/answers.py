"""A model's answer to one pair, from any of the forms in which functions and files give it."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from lambda_nli.data.labels import ENTAILMENT, LABELS, NOT_ENTAILMENT, LabelReader, looks_like_label
from lambda_nli.data.names import plain_name
from lambda_nli.data.pairs import SIDES, Pair, clean_sentence
from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.engine import softmax

# In order of preference, since `label` beside one of the others is often the gold label.
_ANSWER_COLUMNS = ("predictedlabel", "prediction", "predicted", "pred", "label", "probabilities")
_ROUNDING_IN_A_SUM = 0.02
_DETAILS = ("refusal", "marked", "evidence", "cpu_seconds")


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    probabilities: Mapping[str, float] | None = None
    refusal: str = ""
    """Why the row could not be judged."""
    marked: tuple[tuple[int, ...], ...] = ()
    """The start and end of each part of a claim that is flagged."""
    evidence: str = ""
    cpu_seconds: float = field(default=0.0, compare=False)

    def to_json(self) -> dict[str, Any]:
        details = {name: value for name in _DETAILS if (value := getattr(self, name))}
        return {"label": self.label, "probabilities": self.probabilities, **details}

    def with_details(self, record: Mapping[str, Any]) -> Self:
        """Adds what `to_json` wrote beside the label and the probabilities."""
        details = {name: record[name] for name in _DETAILS if name in record}
        details["marked"] = tuple(map(tuple, details.get("marked", ())))
        return replace(self, **details)


class BadAnswerError(LambdaNliError):
    """A value that is neither a label nor a score for each label."""


class UnstatedOrderError(BadAnswerError):
    """A code, such as 0 or LABEL_0, whose meaning nobody has stated."""


def pair_id(pair: Pair) -> str:
    """Follows from the text. It starts with a letter, so no spreadsheet takes it for a number."""
    text = "\n".join(clean_sentence(getattr(pair, side), side) for side in SIDES)
    return "p" + hashlib.sha256(text.encode()).hexdigest()[:12]


def answer_column(names: Sequence[str]) -> str | None:
    own_name = {plain_name(str(name)): name for name in reversed(names)}
    return next((own_name[key] for key in _ANSWER_COLUMNS if key in own_name), None)


def answer_from_scores(labels: Sequence[str], scores: Sequence[Any]) -> Answer:
    """Scores that are not probabilities are taken for logits."""
    try:
        row = np.array([float(score) for score in scores])
    except (TypeError, ValueError):
        raise BadAnswerError(f"the scores {str(scores)[:60]} are not all numbers") from None
    if not np.isfinite(row).all():
        raise BadAnswerError(f"the scores {row.tolist()} are not all finite")
    if row.min() < 0 or not math.isclose(row.sum(), 1, abs_tol=_ROUNDING_IN_A_SUM):
        row = softmax(row)
    return Answer(labels[int(row.argmax())], dict(zip(labels, row.round(6).tolist(), strict=True)))


def two_way_answer(label: str, score: float, **details: Any) -> Answer:
    """`score` is the probability of entailment, rounded as a journal would give it back."""
    probabilities = {ENTAILMENT: round(score, 6), NOT_ENTAILMENT: round(1 - score, 6)}
    return Answer(label, probabilities, **details)


def refused(cause: str) -> Answer:
    """A row that cannot be judged is not passed."""
    return Answer(NOT_ENTAILMENT, refusal=cause)


def are_nli_labels(labels: Sequence[str]) -> bool:
    return ENTAILMENT in labels and len(set(labels)) == len(labels) > 1


class AnswerReader:
    """A label's name always means itself. `order` says what codes mean."""

    def __init__(self, order: Sequence[str] | None = None) -> None:
        self.order = order
        self.used_order = False
        self._names = LabelReader()
        self._codes = LabelReader(order) if order else None

    def read(self, value: Any) -> Answer:
        """Takes a label, scores by label or by place, or a record that holds either."""
        if hasattr(value, "to_json") and hasattr(value, "label"):
            value = value.to_json()
        elif hasattr(value, "tolist"):  # NumPy's and torch's rows and scalars
            value = value.tolist()
        if isinstance(value, Mapping):
            column = answer_column(list(value))
            return self._scores(value) if column is None else self._record(value, column)
        if isinstance(value, list | tuple):
            return self._scores(dict(enumerate(value)))
        return Answer(self.label(value))

    def label(self, value: object) -> str:
        with suppress(LambdaNliError):
            if label := self._names.read(value):
                return label
        text = "" if value is None else str(value).strip()
        with suppress(LambdaNliError):
            if self._codes and (label := self._codes.read(value)):
                self.used_order = True
                return label
        if not any(map(str.isalnum, text)) or text.lower() == "nan":
            raise BadAnswerError("the label is blank")
        if self._codes:
            raise BadAnswerError(f"{text[:40]!r} is no label, and --labels does not name it")
        if looks_like_label(text):
            raise UnstatedOrderError(f"{text!r} is a code, and models differ in what it means")
        raise BadAnswerError(
            f"unknown label {text[:40]!r}; the labels are {', '.join(LABELS)}. "
            "For other names, use --labels NAME=LABEL,NAME=LABEL"
        )

    def _record(self, record: Mapping[str, Any], column: str) -> Answer:
        answer = self.read(record[column])
        scores = record.get("probabilities")
        if answer.probabilities or not isinstance(scores, Mapping):
            return answer
        return Answer(answer.label, self._scores(scores).probabilities)

    def _scores(self, scores: Mapping[Any, Any]) -> Answer:
        labels = list(map(self.label, scores))
        if not are_nli_labels(labels):
            raise BadAnswerError("scores are needed for entailment and for each other label, once")
        return answer_from_scores(labels, list(scores.values()))
