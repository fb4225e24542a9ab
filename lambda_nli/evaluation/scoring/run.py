"""A score from end to end: check everything, ask each model, then measure and write."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from os import PathLike
from pathlib import Path

from lambda_nli.checking.verification import refuse_bad_threshold
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import AnswerReader
from lambda_nli.evaluation.reports import predictions_folder
from lambda_nli.evaluation.scoring.judges import Judge, open_judges
from lambda_nli.evaluation.scoring.labelled_sets import Files, LabelledSet, read_sets
from lambda_nli.evaluation.scoring.measures import build_report
from lambda_nli.evaluation.scoring.page import score_page
from lambda_nli.evaluation.scoring.report import ScoreReport
from lambda_nli.evaluation.scoring.tuning import DEFAULT_FALSE_ALARMS
from lambda_nli.evaluation.subjects.sources import Sources, named

logger = logging.getLogger(__name__)


def score(
    files: Files,
    model: Sources = "accurate",
    *,
    out: str | PathLike[str] | None = None,
    threshold: float | None = None,
    false_alarms: float = DEFAULT_FALSE_ALARMS,
    labels: str | Sequence[str] | None = None,
    include_package: Sequence[str] = (),
    label_order: str | Sequence[str] | None = None,
    skip_bad: bool = False,
    encoding: str | None = None,
    sheet: str | None = None,
    premise_column: str | None = None,
    hypothesis_column: str | None = None,
    document_column: str | None = None,
    claim_column: str | None = None,
    label_column: str | None = None,
) -> ScoreReport:
    """Measures each model on labelled pair files or claim files.

    `model` is one model, a list, or a dict by the names to show: "overlap", or any that `audit`
    takes. Each is compared with the first. The other arguments are the flags of
    `lambda-nli score`. Without `out`, no report or answer is written.
    """
    folder = None if out is None else Path(out).expanduser()
    if not named(model):
        raise LambdaNliError("name at least one model to score")
    if threshold is not None:
        refuse_bad_threshold(threshold)
    if not 0 < false_alarms < 1:
        raise LambdaNliError(
            f"the rate of false alarms must lie between 0 and 1, as 0.1 does, not {false_alarms:g}"
        )
    if folder:
        ScoreReport.check_folder(folder)
    sets = read_sets(
        files,
        label_order=label_order,
        skip_bad=skip_bad,
        encoding=encoding,
        sheet=sheet,
        premise_column=premise_column,
        hypothesis_column=hypothesis_column,
        document_column=document_column,
        claim_column=claim_column,
        label_column=label_column,
    )
    if threshold and all(each.are_pairs for each in sets):
        raise LambdaNliError("a threshold is for claim files; a pair gets its likeliest label")
    reader = AnswerReader(labels)
    packages = [include_package] if isinstance(include_package, str) else include_package
    judges = open_judges(model, sets, reader, packages, threshold)
    report = score_sets(sets, judges, folder, threshold, false_alarms)
    if labels and not reader.used_order:
        logger.warning("warning: --labels is not used, since every model names its own labels")
    return report


def score_sets(
    sets: Sequence[LabelledSet],
    judges: Mapping[str, Judge],
    out: Path | None,
    threshold: float | None = None,
    false_alarms: float = DEFAULT_FALSE_ALARMS,
) -> ScoreReport:
    """`threshold` is that of the judges, for the record."""
    with predictions_folder(out) if out else nullcontext() as kept_in:
        answers = {name: judge(sets, kept_in) for name, judge in judges.items()}
        report = replace(build_report(sets, answers, false_alarms), threshold=threshold)
        if out:
            report.write(out, score_page(report))
    return report
