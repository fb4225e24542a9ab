"""An audit as plain text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from math import ceil, floor
from textwrap import wrap

from lambda_nli.evaluation.auditing.free_kinds import GROUP_TITLES
from lambda_nli.evaluation.auditing.report import AuditReport, KindSummary
from lambda_nli.evaluation.auditing.suite import FREE, GENERATED
from lambda_nli.evaluation.intervals import Estimate

HALF_TITLES = {FREE: "free wording", GENERATED: "generated edits"}
EDITS_ONLY = (
    "This suite tests generated edits only. A model can pass it and still fail on free wording, "
    "which the default built-in suite tests."
)

_SIDES = ((False, "meaning changed"), (True, "meaning kept"))


def audit_table(report: AuditReport) -> str:
    """The scores come last, where a terminal leaves them in view."""
    suite, names = report.suite, [model.name for model in report.models]
    rows = [["generated edits: failure rate, %", "pairs", *names], *_generated_rows(report), []]
    if suite.edits_only:
        rows.append(_row("score (50 is chance)", suite.pairs, (m.score for m in report.models)))
    else:
        rows += [["free wording: failure rate, %", "pairs", *names], *_free_rows(report), []]
        rows += [["score (50 is chance)", "pairs", *names], *_score_rows(report)]
    heading = f"Suite: {suite.name}, version {suite.version}. In brackets are 95% intervals."
    warning = ["", *wrap(EDITS_ONLY, 80)] if suite.edits_only else []
    return "\n".join([heading, "", *_aligned(rows), *_shortcuts(report), *warning])


def whole_points(estimate: Estimate) -> tuple[int, int]:
    """The interval, rounded outward so that it never shrinks to a point."""
    return floor(round(100 * estimate.low, 2)), ceil(round(100 * estimate.high, 2))


def kinds_by_group(report: AuditReport) -> dict[str, dict[str, KindSummary]]:
    groups: dict[str, dict[str, KindSummary]] = {}
    for name, kind in report.suite.kinds.items():
        if kind.group:
            groups.setdefault(kind.group, {})[name] = kind
    return groups


def group_title(group: str) -> str:
    return GROUP_TITLES.get(group, group)


def _generated_rows(report: AuditReport) -> Iterator[list[str]]:
    for keeps, title in _SIDES:
        kinds = {name: k for name, k in report.suite.kinds.items() if k.keeps_meaning == keeps}
        halves = (model.halves[GENERATED] for model in report.models)
        rates = (half.false_alarms if keeps else half.misses for half in halves)
        yield from ([], _row(title, _size(kinds.values()), rates), *_kind_rows(report, kinds))


def _free_rows(report: AuditReport) -> Iterator[list[str]]:
    groups = kinds_by_group(report)
    side = sum(_size(kinds.values()) for kinds in groups.values()) // 2
    halves = [model.halves[FREE] for model in report.models]
    yield []
    yield _row("does not follow, but accepted", side, (half.misses for half in halves))
    yield _row("follows, but rejected", side, (half.false_alarms for half in halves))
    for group, kinds in groups.items():
        yield from ([], [group_title(group)], *_kind_rows(report, kinds))


def _score_rows(report: AuditReport) -> Iterator[list[str]]:
    models = report.models
    for half in (GENERATED, FREE):
        size = _size(kind for kind in report.suite.kinds.values() if kind.half == half)
        yield _row(f"  {HALF_TITLES[half]}", size, (model.halves[half].score for model in models))
    for group, kinds in kinds_by_group(report).items():
        scores = (model.groups[group].score for model in models)
        yield _row(f"    {group_title(group)}", _size(kinds.values()), scores)
    yield _row("score, the mean of the halves", report.suite.pairs, (m.score for m in models))


def _kind_rows(report: AuditReport, kinds: dict[str, KindSummary]) -> Iterator[list[str]]:
    for name, kind in kinds.items():
        yield _row(f"  {name}", kind.pairs, (m.kinds[name].failure_rate for m in report.models))


def _size(kinds: Iterable[KindSummary]) -> int:
    return sum(kind.pairs for kind in kinds)


def _row(title: str, pairs: int, estimates: Iterable[Estimate]) -> list[str]:
    return [title, f"{pairs:,}", *map(_cell, estimates)]


def _cell(estimate: Estimate) -> str:
    low, high = whole_points(estimate)
    return f"{100 * estimate.value:5.1f} ({low}-{high})"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterable[str]:
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=False)]
        cells[1:2] = [cell.strip().rjust(widths[1]) for cell in cells[1:2]]
        yield "  ".join(cells).rstrip()


def shortcut_by_half(report: AuditReport, trick: str) -> str:
    halves = report.shortcuts_by_half.items()
    return ", ".join(f"{half} {100 * scores[trick]:.1f}" for half, scores in halves)


def _shortcuts(report: AuditReport) -> list[str]:
    if not report.shortcuts:
        return []
    width = max(map(len, report.shortcuts))
    lines = ["", "For scale, the scores of shortcuts:"]
    for trick, score in report.shortcuts.items():
        halves = "" if report.suite.edits_only else f"  ({shortcut_by_half(report, trick)})"
        lines.append(f"  {trick.replace('_', ' '):{width}}  {100 * score:.1f}{halves}")
    return lines
