"""An audit's report.html."""

from collections.abc import Iterable
from html import escape

from lambda_nli.evaluation.auditing.charts import chart_style, kind_chart, score_chart
from lambda_nli.evaluation.auditing.report import AuditReport, Failure, ModelResult
from lambda_nli.pages import marking
from lambda_nli.pages.edit_marks import edit_marks
from lambda_nli.pages.page import page

_FAILURES_IN_VIEW = 3

_STYLE = """
main { overflow-wrap: anywhere; }
h3 { margin: 1.5rem 0 .5rem; font-size: 1.05rem; }
h4 { margin: 1.25rem 0 .4rem; font-size: 1rem; }
h4 span { font-weight: 400; }
summary { cursor: pointer; color: var(--bar); }
.failures { margin: 0; padding: 0; max-width: 56rem; list-style: none; }
.failures li { margin-bottom: .5rem; padding: .5rem .75rem; background: var(--panel);
  border-radius: .4rem; break-inside: avoid; }
.failures dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .15rem .75rem;
  margin: 0; align-items: baseline; }
.failures dd { margin: 0; }
.failures :is(dt, p) { font-size: .85rem; color: var(--faint); }
.failures p { margin: .25rem 0 0; }
@media (max-width: 36rem) { .failures dl { display: block; } }
"""


def audit_page(report: AuditReport) -> str:
    suite = report.suite
    body = f"""<h1>NLI audit</h1>
<p>Each hypothesis is its premise with a small edit, which either keeps the meaning or changes it.
A model fails a pair when it is wrong about whether the hypothesis is entailed.</p>
<p class="faint" id="suite">Suite: <bdi>{escape(suite.name)}</bdi>, version {suite.version},
digest {escape(suite.digest)}. {suite.pairs:,} pairs of {len(suite.kinds)} kinds.</p>
<h2>Scores</h2>
<p class="faint">The score is 100% less the mean of the two failure rates beside it, so any constant
answer scores 50%, at the upright line. Small figures and thin lines are 95% intervals.</p>
{score_chart(report)}
<h2>Failure rate by kind</h2>
<p class="faint">Shorter is better. Every bar runs from 0 to 100%.</p>
{kind_chart(report)}
<h2>Most confident failures</h2>
<p class="faint">The edit is marked. Labels come from rules, which take both sentences to describe
one event, and numbers to be exact.</p>
{"".join(_failures_of(model, report) for model in report.models)}"""
    names = ", ".join(model.name for model in report.models)
    html = page(f"NLI audit: {names}", body, (marking.STYLE, chart_style(report), _STYLE))
    # A file's name can hold bytes that are no text.
    return html.encode(errors="replace").decode()


def _failures_of(model: ModelResult, report: AuditReport) -> str:
    heading = f"<h3><bdi>{escape(model.name)}</bdi></h3>"
    failed = [(name, result) for name, result in model.kinds.items() if result.examples]
    if not failed:
        return f"<section>{heading}<p>No failures.</p></section>\n"
    failed.sort(key=lambda each: -each[1].failure_rate.value)
    # One from each kind; where a model gives bare labels, the worst kinds come first.
    surest = sorted((r.examples[0] for _, r in failed), key=lambda each: -(each.confidence or 0))
    by_kind = "".join(
        f'<h4>{escape(name)} <span class="faint">{result.failures:,} of'
        f" {report.suite.kinds[name].pairs:,} failed</span></h4>{_failure_list(result.examples)}"
        for name, result in failed
    )
    return (
        f"<section>{heading}{_failure_list(surest[:_FAILURES_IN_VIEW])}"
        f"<details><summary>Kind by kind, the worst first</summary>{by_kind}</details></section>\n"
    )


def _failure_list(failures: Iterable[Failure]) -> str:
    return f'<ul class="failures">{"".join(map(_failure_item, failures))}</ul>'


def _failure_item(failure: Failure) -> str:
    texts = failure.premise, failure.hypothesis
    sentences = "".join(
        f'<dt>{title}</dt><dd dir="auto">{marking.marked_html(text, marks)}</dd>'
        for title, text, marks in zip(
            ("Premise", "Hypothesis"), texts, edit_marks(*texts), strict=True
        )
    )
    sureness = (
        "" if failure.confidence is None else f" ({failure.confidence:.1%} on the wrong side)"
    )
    verdict = f"{failure.kind}: answered {failure.label}{sureness}; should be {failure.gold_label}"
    return f"<li><dl>{sentences}</dl><p>{escape(verdict)}</p></li>\n"
