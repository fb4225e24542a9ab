"""The files that an audit writes. Each appears whole or not at all."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from lambda_nli.data.pairs import Pair
from lambda_nli.errors import InputError
from lambda_nli.evaluation.answers import Answer, pair_id
from lambda_nli.evaluation.auditing.report import AuditReport
from lambda_nli.evaluation.auditing.scoring import is_failure
from lambda_nli.evaluation.auditing.suite import Suite
from lambda_nli.files.atomic import atomic_directory, atomic_file

REPORT_FILE = "report.json"
PAGE_FILE = "report.html"
PREDICTIONS_FOLDER = "predictions"

_NOT_REPLACED = "It will not be replaced, so move it or choose another folder"


def check_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(out, None, "is a file; an audit writes a folder")
    if (out / REPORT_FILE).exists():
        try:
            AuditReport.load(out / REPORT_FILE)
        except InputError as error:
            raise InputError(error.path, None, f"{error.cause}. {_NOT_REPLACED}") from None
    elif (out / PAGE_FILE).exists():
        raise InputError(out / PAGE_FILE, None, f"has no {REPORT_FILE} beside it. {_NOT_REPLACED}")


def check_pair_file(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_dir():
        raise InputError(path, None, "is a folder; name a file, such as pairs.jsonl")
    if path.suffix.lower() in (".csv", ".tsv", ".gz", ".xlsx"):
        raise InputError(path, None, "would hold JSON Lines, so name it .jsonl")
    if any(path.resolve() == each.resolve() for each in inputs):
        raise InputError(path, None, "is named twice, and would be overwritten")
    path.parent.mkdir(parents=True, exist_ok=True)


@contextmanager
def predictions_folder(out: Path) -> Iterator[Path]:
    """Held against other audits, whose lines would fall between this one's."""
    folder = out / PREDICTIONS_FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(out, None, "is in use by another audit") from None
    with held:
        yield folder


def write_report(report: AuditReport, out: Path) -> None:
    from lambda_nli.evaluation.auditing.page import audit_page

    files = {
        REPORT_FILE: json.dumps(report.to_json(), indent=2) + "\n",
        PAGE_FILE: audit_page(report),
    }
    with atomic_directory(out, index=REPORT_FILE) as draft:
        for name, text in files.items():
            (draft / name).write_text(text, encoding="utf-8", newline="\n")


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
        "template_id": pair.fields.get("template_id"),
    }


def _write_rows(rows: Iterable[Mapping[str, Any]], path: Path) -> None:
    with atomic_file(path) as draft, draft.open("w", encoding="ascii", newline="\n") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
