"""A score as tables of plain cells, for the terminal and the page."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from lambda_nli.evaluation.intervals import Estimate
from lambda_nli.evaluation.scoring.overlap import OVERLAP
from lambda_nli.evaluation.scoring.report import FileScore, MeanScore, ModelScore, ScoreReport
from lambda_nli.evaluation.scoring.tuning import FEWEST_UNSUPPORTED, fewest_supported

NOTE = "Figures are percentages, with 95% intervals in brackets."

_TITLES = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "false_alarms": "false alarms",
    "misses": "misses",
    "roc_auc": "ROC AUC",
}
_SPAN_TITLES = {"precision": "span precision", "recall": "span recall", "f1": "span F1"}
_MOST_KINDS = 30
_LONGEST_KIND = 40
_REFUSALS_SHOWN = 3
_ABSENT = "-"

Cells = list[list[str]]
"""The first row and the first column are headings."""


class ScoreSection(NamedTuple):
    title: str
    notes: list[str]
    tables: list[Cells]
    file: FileScore | None
    advice: list[str]


def score_table(report: ScoreReport) -> str:
    blocks = []
    for section in sections(report):
        blocks += ["\n".join([section.title, *section.notes]), *map(_aligned, section.tables)]
        blocks += ["\n".join(section.advice)] if section.advice else []
    return "\n\n".join([*blocks, NOTE])


def sections(report: ScoreReport) -> list[ScoreSection]:
    """One for each file, and then one for their mean."""
    parts = [
        ScoreSection(
            _title(file, report.threshold), [*_notes(file)], [*_tables(file)], file, _advice(file)
        )
        for file in report.files
    ]
    if len(parts) > 1:
        title = f"Mean of {len(parts)} files"
        parts.append(ScoreSection(title, [], [_figures(report.mean)], None, []))
    return parts


def _title(file: FileScore, threshold: float | None) -> str:
    noun = ("pair" if file.are_pairs else "claim") + "s" * (file.rows != 1)
    labels = ", ".join(f"{count:,} {label}" for label, count in file.labels.items())
    stated = f", at a threshold of {threshold}" if threshold and not file.are_pairs else ""
    return f"{file.name}: {file.rows:,} {noun} ({labels}){stated}"


def _advice(file: FileScore) -> list[str]:
    """The baseline has a threshold of its own, which --threshold leaves alone."""
    lines = []
    for name, model in file.models.items():
        if name == OVERLAP or not (tuning := model.tuning):
            continue
        goal = f"{100 * tuning.rate:g}% false alarms"
        if not tuning.has_enough_labels:
            return [
                f"Too few labels to recommend a threshold for {goal}: that takes "
                f"{fewest_supported(tuning.rate):,} supported and {FEWEST_UNSUPPORTED} unsupported."
            ]
        if chosen := tuning.recommended:
            threshold = np.format_float_positional(chosen.threshold)
            lines += [
                f"For {goal} with {name}, use --threshold {threshold}",
                f"  cross-validated: false alarms {_cell(chosen.false_alarms)}, "
                f"misses {_cell(chosen.misses)}",
            ]
        else:
            cause = "more of the supported rows than that have a score of 0"
            lines.append(f"No threshold keeps {name} to {goal}: {cause}.")
    return lines


def _notes(file: FileScore) -> Iterator[str]:
    for reason, count in file.skipped.items():
        yield f"Not scored: {count:,} for {reason}."
    for name, model in file.models.items():
        if refusals := model.refusals:
            yield f"Refused, and counted as flagged, with {name}: {len(refusals):,}."
            for refusal in refusals[:_REFUSALS_SHOWN]:
                yield f"  line {refusal.line}: {' '.join(refusal.cause.split())}"


def _tables(file: FileScore) -> Iterator[Cells]:
    figures = _figures(file.models)
    figures[1][0] += f", {len(file.labels)} labels" * file.are_pairs
    spans = [model.spans for model in file.models.values()]
    for key, title in _SPAN_TITLES.items() if any(spans) else ():
        figures.append([title, *(_points(getattr(each, key, None)) for each in spans)])
    yield figures
    for name, model in file.models.items():
        yield _confusion(name, model)
    if file.kinds:
        yield _by_kind(file)


def _figures(models: Mapping[str, ModelScore | MeanScore]) -> Cells:
    first, *others = models
    rows = [["", *models, *(f"{name} - {first}" for name in others)]]
    for key, title in _TITLES.items():
        own = (_cell(getattr(model.figures, key)) for model in models.values())
        differences = (_cell(getattr(models[name].difference, key), "+") for name in others)
        rows.append([title, *own, *differences])
    return rows


def _confusion(name: str, model: ModelScore) -> Cells:
    answers = next(iter(model.confusion.values()))
    rows = [[f"is {gold}", *map("{:,}".format, r.values())] for gold, r in model.confusion.items()]
    return [[f"{name} says", *answers], *rows]


def _by_kind(file: FileScore) -> Cells:
    largest = set(nlargest(_MOST_KINDS, file.kinds, key=file.kinds.__getitem__))
    rows = [["accuracy by kind", "rows", *file.models]]
    for kind in filter(largest.__contains__, file.kinds):
        cells = (_cell(model.kinds[kind].accuracy) for model in file.models.values())
        title = kind[:_LONGEST_KIND] + "..." * (len(kind) > _LONGEST_KIND)
        rows.append([title, f"{file.kinds[kind]:,}", *cells])
    if rest := [count for kind, count in file.kinds.items() if kind not in largest]:
        rows.append([f"{len(rest):,} more, in the JSON", f"{sum(rest):,}"])
    return rows


def _cell(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return _ABSENT
    value, low, high = (_points(x, sign) for x in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})"


def _points(share: float | None, sign: str = "") -> str:
    return _ABSENT if share is None else f"{100 * share:{sign}.1f}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """Each figure ends under the one above, and its interval follows it."""
    columns: Cells = []
    for title, *cells in zip_longest(*rows, fillvalue=""):
        if columns:
            width = max(len(cell.partition(" ")[0]) for cell in cells)
            cells = [" " * (width - len(cell.partition(" ")[0])) + cell for cell in cells]
        width = max(map(len, [title, *cells]))
        columns.append([cell.ljust(width) for cell in (title, *cells)])
    return "\n".join("  ".join(row).rstrip() for row in zip(*columns, strict=True))
