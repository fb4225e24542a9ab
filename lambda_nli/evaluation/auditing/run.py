"""An audit from end to end: check everything, ask each model, then score and write."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from os import PathLike
from pathlib import Path

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.answers import Answer, AnswerReader
from lambda_nli.evaluation.asking import ask
from lambda_nli.evaluation.auditing import outputs
from lambda_nli.evaluation.auditing.page import audit_page
from lambda_nli.evaluation.auditing.report import AuditReport
from lambda_nli.evaluation.auditing.scoring import build_report, summarise
from lambda_nli.evaluation.auditing.suite import (
    BUILT_IN_FILES,
    DEFAULT_VERSION,
    FREE,
    GENERATED,
    Suite,
    built_in_suite,
)
from lambda_nli.evaluation.journal import Journal
from lambda_nli.evaluation.reports import predictions_folder
from lambda_nli.evaluation.subjects.prediction_files import PredictionFile
from lambda_nli.evaluation.subjects.sources import Sources, named, open_subjects
from lambda_nli.evaluation.subjects.subject import Subject

logger = logging.getLogger(__name__)

_PathLike = str | PathLike[str]


def audit(
    models: Sources,
    *,
    suite: int | None = None,
    text: _PathLike | None = None,
    out: _PathLike | None = None,
    labels: str | Sequence[str] | None = None,
    save_failures: _PathLike | None = None,
    include_package: Sequence[str] = (),
) -> AuditReport:
    """Tests each model on who did what, when, where and how many, in free wording and in edits.

    `models` is one model, a list, or a dict by the names to show. A model is "fast", "accurate",
    a hub name, a folder, an AllenNLP archive, a file of predictions, a loaded model, or a function
    from a list of (premise, hypothesis) to their labels. The other arguments are the flags of
    `lambda-nli audit`. Without `out`, no report or answer is written.
    """
    text_file, folder, failures_file = map(_path, (text, out, save_failures))
    _check_version(suite, text_file)
    _check_arguments(models, text_file, folder, failures_file)
    reader = AnswerReader(labels)
    packages = [include_package] if isinstance(include_package, str) else include_package
    subjects = open_subjects(models, reader, packages)
    chosen = load_suite(suite, text_file)
    digest = summarise(chosen).digest
    for subject in subjects:
        _check_subject(subject, chosen)
    if labels and not reader.used_order:
        logger.warning("warning: --labels is not used, since every model names its own labels")
    with predictions_folder(folder) if folder else nullcontext() as kept_in:
        answers = {each.name: _answers(each, chosen, digest, kept_in) for each in subjects}
        report = build_report(chosen, answers)
        if folder:
            report.write(folder, audit_page(report))
    if failures_file:
        count = outputs.write_failures(chosen, answers, failures_file)
        logger.info("%s: %d failed pair%s", failures_file, count, "s" * (count != 1))
    return report


def load_suite(version: int | None, text: Path | None) -> Suite:
    if text is None:
        return built_in_suite(version or DEFAULT_VERSION)
    from lambda_nli.evaluation.auditing.text_suite import suite_from_text

    return suite_from_text(text)


def _path(path: _PathLike | None) -> Path | None:
    return None if path is None else Path(path).expanduser()


def _check_version(version: object, text: Path | None) -> None:
    if version is None:
        return
    if type(version) is not int or version not in BUILT_IN_FILES:
        versions = " or ".join(map(str, BUILT_IN_FILES))
        raise LambdaNliError(f"suite is a built-in suite's version, {versions}, not {version!r}")
    if text:
        raise LambdaNliError("give suite for a built-in suite or text for your own, not both")


def _check_arguments(
    models: Sources, text: Path | None, out: Path | None, failures: Path | None
) -> None:
    sources = named(models).values()
    if not sources:
        raise LambdaNliError("name at least one model to audit")
    if text and not text.exists():
        raise InputError(text, None, "no such file")
    if out:
        AuditReport.check_folder(out)
    if failures:
        taken = [Path(each).expanduser() for each in sources if isinstance(each, str | PathLike)]
        taken += [text] if text else []
        taken += [out, out / AuditReport.JSON_FILE, out / AuditReport.PAGE_FILE] if out else []
        outputs.check_pair_file(failures, taken)


def _check_subject(subject: Subject, suite: Suite) -> None:
    if (
        isinstance(subject, PredictionFile)
        and FREE in suite.halves
        and subject.answers_exactly(suite.half(GENERATED).pairs)
    ):
        cause = "answers version 1 of the suite, which has no free pairs; add --suite 1"
        raise InputError(subject.path, None, cause)
    subject.check(suite.pairs)


def _answers(subject: Subject, suite: Suite, digest: str, folder: Path | None) -> list[Answer]:
    if folder is None or isinstance(subject, PredictionFile):
        return ask(subject, suite.pairs)
    return ask(subject, suite.pairs, Journal(folder, subject.name, subject.fingerprint, digest))
