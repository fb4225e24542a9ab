"""A score's score.html."""

from collections.abc import Iterable, Sequence

from lambda_nli.evaluation.scoring.report import ScoreReport
from lambda_nli.evaluation.scoring.table import NOTE, sections
from lambda_nli.pages.marking import Mark
from lambda_nli.pages.page import render_page


def score_page(report: ScoreReport) -> str:
    return render_page(
        "evaluation/scoring/page.jinja",
        report=report,
        sections=sections(report),
        note=NOTE,
        marks=_marks,
    )


def _marks(spans: Iterable[Sequence[int]]) -> list[Mark]:
    return [Mark(start, end) for start, end in spans]
