"""The explanation of one pair as HTML."""

from html import escape
from pathlib import Path

from lambda_nli.checking.explaining.explained_pair import ExplainedPair
from lambda_nli.checking.results import Result, Span
from lambda_nli.pages import heat_maps, marking
from lambda_nli.pages.page import page

_STYLE = """
#probabilities { width: min(100%, 28rem); }
#probabilities th { width: 1%; padding-right: .75rem; font-weight: inherit; white-space: nowrap; }
#probabilities td:last-child { width: 4.5rem; text-align: end; font-variant-numeric: tabular-nums; }
#probabilities .chosen { font-weight: 700; }
.bar { height: .7rem; background: var(--panel); box-shadow: inset 0 0 0 1px var(--rule); }
.bar div { height: 100%; background: var(--faint); }
.chosen .bar div { background: var(--bar); }
dl { margin: 1.5rem 0 1rem; padding: .25rem 1rem .75rem; max-width: 48rem;
  background: var(--panel); border-radius: .4rem; }
dt { margin-top: .5rem; font-size: .85rem; color: var(--faint); }
dd { margin: 0; font-size: 1.15rem; line-height: 1.7; white-space: pre-line;
  overflow-wrap: anywhere; }
#mismatches { max-width: 48rem; }
#mismatches th { font-size: .85rem; font-weight: 400; color: var(--faint); }
#mismatches :is(th, td) { padding: .25rem 1.25rem .25rem 0; vertical-align: top;
  border-bottom: 1px solid var(--rule); }
#mismatches bdi { overflow-wrap: anywhere; }
"""


def write_page(pair: ExplainedPair, path: Path) -> None:
    sentences = "".join(
        f"<dt>{title}</dt>"
        f'<dd id="{title.lower()}" dir="auto">{marking.marked_html(text, marks)}</dd>'
        for title, text, marks in pair.sentences
    )
    body = f"""<h1>{escape(pair.verdict)}</h1>
<p class="faint">{pair.meaning}</p>
{_probabilities(pair.result)}
<dl>{sentences}</dl>
{_mismatches(pair)}
<h2>Attention</h2>
<p class="faint" id="attention-note">{escape(pair.attention_note)}</p>
{heat_maps.heat_maps_html(pair.heat_maps)}"""
    title = f"{pair.verdict}: {' '.join(pair.hypothesis.split())[:80]}"
    html = page(title, body, (marking.STYLE, heat_maps.STYLE, _STYLE))
    path.write_text(html, encoding="utf-8", newline="\n")


def _probabilities(result: Result) -> str:
    rows = [
        f'<tr class="{"chosen" if label == result.label else "other"}">'
        f'<th scope="row">{escape(label)}</th>'
        f'<td><div class="bar"><div style="width: {share:.1%}"></div></div></td>'
        f"<td>{share:.1%}</td></tr>"
        for label, share in result.probabilities.items()
    ]
    return f'<table id="probabilities">{"".join(rows)}</table>'


def _mismatches(pair: ExplainedPair) -> str:
    if not pair.result.mismatches:
        return pair.mismatch_note and f'<p class="faint">{pair.mismatch_note}</p>'
    head = "".join(f"<th>{title}</th>" for title in ("No.", "Kind", "Premise", "Hypothesis"))
    rows = "".join(
        f"<tr><td>{number}</td><td>{escape(mismatch.kind)}</td>"
        f"<td>{_quoted(mismatch.premise)}</td><td>{_quoted(mismatch.hypothesis)}</td></tr>"
        for number, mismatch in enumerate(pair.result.mismatches, 1)
    )
    return f'<table id="mismatches"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _quoted(span: Span | None) -> str:
    return f"<bdi>{escape(span.text)}</bdi>" if span else '<span class="faint">—</span>'
