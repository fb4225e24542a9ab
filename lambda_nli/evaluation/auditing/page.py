"""An audit's report.html."""

from lambda_nli.evaluation.auditing import table
from lambda_nli.evaluation.auditing.report import AuditReport, Failure, KindResult, ModelResult
from lambda_nli.pages.edit_marks import edit_marks
from lambda_nli.pages.page import render_page

_FAILURES_IN_VIEW = 3
_SHORTCUT_TITLES = {
    "string_equality": "Any edit is a contradiction",
    "bag_of_words_equality": "Same words, in any order",
    "word_overlap": "Share of words in common",
    "length_difference": "Difference in length",
    "hypothesis_only": "The hypothesis alone",
}


def audit_page(report: AuditReport) -> str:
    return render_page(
        "evaluation/auditing/page.jinja",
        report=report,
        shortcut_titles=_SHORTCUT_TITLES,
        edit_marks=edit_marks,
        whole_points=table.whole_points,
        half_titles=table.HALF_TITLES,
        edits_only=table.EDITS_ONLY,
        groups=table.kinds_by_group(report),
        group_title=table.group_title,
        shortcut_by_half=table.shortcut_by_half,
        failed_kinds=_failed_kinds,
        surest_failures=_surest_failures,
    )


def _failed_kinds(model: ModelResult) -> dict[str, KindResult]:
    """The worst first."""
    kinds = sorted(model.kinds.items(), key=lambda each: -each[1].failure_rate.value)
    return {name: result for name, result in kinds if result.examples}


def _surest_failures(model: ModelResult) -> list[Failure]:
    """One from each kind. Where a model gives bare labels, the worst kinds come first."""
    failures = [result.examples[0] for result in _failed_kinds(model).values()]
    return sorted(failures, key=lambda each: -(each.confidence or 0))[:_FAILURES_IN_VIEW]
