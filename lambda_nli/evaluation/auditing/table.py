"""An audit as plain text."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lambda_nli.evaluation.auditing.report import AuditReport
    from lambda_nli.evaluation.intervals import Estimate

_SIDES = ((False, "meaning changed"), (True, "meaning kept"))


def audit_table(report: "AuditReport") -> str:
    suite, models = report.suite, report.models
    rows = [["failure rate, %", "pairs", *(model.name for model in models)]]
    for keeps, title in _SIDES:
        sizes = {name: k.pairs for name, k in suite.kinds.items() if k.keeps_meaning == keeps}
        rows += [[], [title, f"{sum(sizes.values()):,}"]]
        rows[-1] += (_cell(model.false_alarms if keeps else model.misses) for model in models)
        for name, size in sizes.items():
            rates = (_cell(model.kinds[name].failure_rate) for model in models)
            rows.append([f"  {name}", f"{size:,}", *rates])
    rows += [[], ["score (50 is chance)", f"{suite.pairs:,}", *(_cell(m.score) for m in models)]]
    heading = f"Suite: {suite.name}, version {suite.version}. In brackets are 95% intervals."
    return "\n".join([heading, "", *_aligned(rows), *_shortcuts(report)])


def whole_points(estimate: "Estimate") -> tuple[int, int]:
    """The interval, rounded outward so that it never shrinks to a point."""
    return floor(round(100 * estimate.low, 2)), ceil(round(100 * estimate.high, 2))


def _cell(estimate: "Estimate") -> str:
    low, high = whole_points(estimate)
    return f"{100 * estimate.value:5.1f} ({low}-{high})"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterable[str]:
    widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=False)]
        cells[1:2] = [cell.strip().rjust(widths[1]) for cell in cells[1:2]]
        yield "  ".join(cells).rstrip()


def _shortcuts(report: "AuditReport") -> list[str]:
    if not report.shortcuts:
        return []
    width = max(map(len, report.shortcuts))
    scores = (
        f"  {name.replace('_', ' '):{width}}  {100 * score:.1f}"
        for name, score in report.shortcuts.items()
    )
    return ["", "For scale, the scores of shortcuts:", *scores]
