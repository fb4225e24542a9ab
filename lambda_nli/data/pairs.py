"""A premise, a hypothesis and their label, from one row of a file."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from lambda_nli.data.columns import (
    USUAL_COLUMNS,
    StatedColumns,
    describe_missing_columns,
    find_columns,
)
from lambda_nli.data.labels import LabelReader, UnknownLabelError
from lambda_nli.errors import LambdaNliError
from lambda_nli.text.characters import HALF_CHARACTER, INVISIBLE

SIDES = ("premise", "hypothesis")
# Attention takes memory in proportion to the product of the two sentences' lengths.
MAX_SENTENCE_CHARS = 5_000

_INVISIBLE = re.compile(f"[{INVISIBLE}]")


@dataclass(frozen=True, slots=True)
class Pair:
    premise: str
    hypothesis: str
    label: str | None = None
    line: int = 0
    fields: Mapping[str, Any] = field(default_factory=dict)
    """The row's other columns, such as `kind` and `template_id`."""
    target: tuple[float, ...] | None = None
    """In distillation, the probability of each of LABELS that training aims at."""

    @property
    def kind(self) -> str:
        return kind_name(self.fields.get("kind"))


class SkipReason(StrEnum):
    """Why a row gave no pair."""

    NO_GOLD_LABEL = "no gold label"
    BROKEN_LINE = "broken line"
    EMPTY_SENTENCE = "empty sentence"
    LONG_SENTENCE = "sentence too long"
    UNKNOWN_LABEL = "unknown label"


class BadRowError(LambdaNliError):
    """A fault that spoils one row and leaves the others readable."""

    def __init__(self, cause: str, reason: SkipReason = SkipReason.BROKEN_LINE) -> None:
        super().__init__(cause)
        self.reason = reason


def pair_from_record(
    record: Mapping[str, Any],
    *,
    line: int = 0,
    labels: LabelReader | None = None,
    stated: StatedColumns = USUAL_COLUMNS,
) -> Pair:
    """The pair in one JSON object or table row. Without `labels`, its label is ignored."""
    if not isinstance(record, dict | Mapping):
        raise BadRowError("expected an object with a premise and a hypothesis")
    columns = find_columns(tuple(record), stated)
    if columns is None:
        raise BadRowError(describe_missing_columns(list(record), stated))
    premise = clean_sentence(record[columns.premise], "premise")
    hypothesis = clean_sentence(record[columns.hypothesis], "hypothesis")
    try:
        label = labels.read(record[columns.label]) if labels and columns.label else None
    except UnknownLabelError as error:
        raise BadRowError(str(error), SkipReason.UNKNOWN_LABEL) from None
    fields = {name: record[column] for column, name in columns.others}
    return Pair(premise, hypothesis, label, line, fields)


def is_missing(value: object) -> bool:
    return value is None or value != value  # pandas writes an empty cell as NaN


def kind_name(value: object) -> str:
    """Kinds that look equal are one kind."""
    return "" if is_missing(value) else unicodedata.normalize("NFC", " ".join(str(value).split()))


def clean_sentence(value: object, role: str) -> str:
    """The text with single spaces and composed accents, so that equal words compare equal."""
    if not isinstance(value, str):
        if is_missing(value):
            raise BadRowError(f"the {role} is empty", SkipReason.EMPTY_SENTENCE)
        raise BadRowError(f"the {role} is not text: {str(value)[:40]}")
    if not value.isascii():
        if HALF_CHARACTER.search(value):
            raise BadRowError(f"the {role} holds half of a Unicode surrogate pair")
        value = unicodedata.normalize("NFC", _INVISIBLE.sub("", value))
    text = " ".join(value.split())
    if not text:
        raise BadRowError(f"the {role} is empty", SkipReason.EMPTY_SENTENCE)
    if len(text) > MAX_SENTENCE_CHARS:
        cause = f"the {role} has {len(text):,} characters; the limit is {MAX_SENTENCE_CHARS:,}"
        raise BadRowError(cause, SkipReason.LONG_SENTENCE)
    return text
