"""The pair files that an audit writes. Each appears whole or not at all."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lambda_nli.data.pairs import Pair
from lambda_nli.errors import InputError
from lambda_nli.evaluation.answers import Answer, pair_id
from lambda_nli.evaluation.auditing.scoring import is_failure
from lambda_nli.evaluation.auditing.suite import Suite, half_of
from lambda_nli.files.atomic import atomic_file


def check_pair_file(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_dir():
        raise InputError(path, None, "is a folder; name a file, such as pairs.jsonl")
    if path.suffix.lower() in (".csv", ".tsv", ".gz", ".xlsx"):
        raise InputError(path, None, "would hold JSON Lines, so name it .jsonl")
    if any(path.resolve() == each.resolve() for each in inputs):
        raise InputError(path, None, "is named twice, and would be overwritten")
    path.parent.mkdir(parents=True, exist_ok=True)


def write_suite(suite: Suite, path: Path) -> None:
    _write_rows(map(_row, suite.pairs), path)


def write_failures(suite: Suite, answers: Mapping[str, Sequence[Answer]], path: Path) -> int:
    """Writes each pair that any model failed, and gives their number."""
    rows = []
    for place, pair in enumerate(suite.pairs):
        if names := [name for name, given in answers.items() if is_failure(pair, given[place])]:
            rows.append(_row(pair) | {"failed_by": names})
    _write_rows(rows, path)
    return len(rows)


def _row(pair: Pair) -> dict[str, Any]:
    return {
        "id": pair_id(pair),
        "premise": pair.premise,
        "hypothesis": pair.hypothesis,
        "gold_label": pair.label,
        "kind": pair.kind,
        "half": half_of(pair.kind),
        "template_id": pair.fields.get("template_id"),
    }


def _write_rows(rows: Iterable[Mapping[str, Any]], path: Path) -> None:
    with atomic_file(path) as draft, draft.open("w", encoding="ascii", newline="\n") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
