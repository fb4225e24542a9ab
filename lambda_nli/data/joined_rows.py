"""Adds an answer's fields to a user's row, and loses none of its columns."""

from collections.abc import Mapping
from typing import Any

Row = Mapping[str, Any]

# Beside these, from `check`, `allennlp predict` or `verify`, a `label` is a model's and not gold.
_EARLIER_ANSWERS = (
    {"probabilities", "mismatches"},
    {"probabilities", "line"},
    {"score", "verdicts"},
)


def joined(row: Row, answer: Row) -> dict[str, Any]:
    kept = {
        _free_name(name, row, answer) if _key(name) in answer else name: row[name] for name in row
    }
    return {**kept, **answer}


def _key(column: str) -> str:
    """In a table of earlier answers, `probabilities` is spread over several columns."""
    return "probabilities" if str(column).startswith("probabilities.") else column


def _free_name(name: str, row: Row, answer: Row) -> str:
    """A new name for a column that the answer would overwrite."""
    is_earlier_answer = any(fields <= set(map(_key, row)) for fields in _EARLIER_ANSWERS)
    if name == "label" and "gold_label" not in row and not is_earlier_answer:
        return "gold_label"
    while name in row:
        name = f"input_{name}"
    return name
