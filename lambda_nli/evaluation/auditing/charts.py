"""An audit's scores and failure rates, as tables whose cells hold bars."""

from html import escape

from lambda_nli.evaluation.auditing.report import AuditReport, Estimate, ModelResult
from lambda_nli.evaluation.auditing.table import whole_points

_SHORTCUT_TITLES = {
    "string_equality": "Any edit is a contradiction",
    "bag_of_words_equality": "Same words, in any order",
    "word_overlap": "Share of words in common",
    "length_difference": "Difference in length",
    "hypothesis_only": "The hypothesis alone",
}
_SCORE_TITLES = "Score", "Changes missed", "False alarms"
_LABEL_REM, _COLUMN_REM, _PAGE_REM = 18, 6, 76

_STYLE = """
.chart { width: 100%; table-layout: fixed; font-variant-numeric: tabular-nums; }
.chart :is(th, td) { padding: .35rem .9rem .45rem 0; border-bottom: 1px solid var(--rule);
  overflow-wrap: anywhere; vertical-align: top; }
.chart thead th { position: sticky; top: 0; z-index: 1; background: var(--paper);
  font-size: .85rem; vertical-align: bottom; box-shadow: 0 1px var(--faint); }
.chart thead :first-child { width: 18rem; }
.chart td { vertical-align: bottom; }
.chart tbody th { font-weight: 400; }
.chart .side :is(th, td) { padding-top: 1.25rem; font-weight: 700; }
.chart small { font-size: .8rem; font-weight: 400; color: var(--faint); }
.chart th small { display: block; line-height: 1.3; }
.chart td small { white-space: nowrap; }
.chart .column { display: none; }
.track { position: relative; height: .7rem; margin-top: .1rem; background: var(--panel);
  box-shadow: inset 0 0 0 1px var(--rule); }
.track div { position: absolute; }
.fill { height: 100%; background: var(--mark-line); }
#scores td:first-of-type .fill { background: var(--bar); }
#scores .shortcut td:first-of-type .fill { background: var(--faint); }
.interval { top: 50%; height: 2px; margin-top: -1px; background: var(--ink);
  box-shadow: 0 0 0 1px var(--paper); }
.chance { left: 50%; top: -.15rem; bottom: -.15rem; border-left: 1px solid var(--ink); }
"""
# Each cell gets a line of its own, and says which column it was in.
_STACKED = """
#ID, #ID :is(tbody, tr, th, td) { display: block; }
#ID :is(thead, td:empty) { display: none; }
#ID :is(th, td) { padding: .15rem 0; border: 0; }
#ID tr { padding: .4rem 0 .6rem; border-bottom: 1px solid var(--rule); }
#ID .side { margin-top: 1rem; }
#ID tbody th { font-weight: 700; }
#ID .reading { display: flex; gap: .3rem; align-items: baseline; }
#ID .reading > span { white-space: nowrap; }
#ID .column { display: block; flex: 1; font-size: .85rem; font-weight: 400; }
"""


def chart_style(report: AuditReport) -> str:
    columns = {"scores": len(_SCORE_TITLES), "kinds": len(report.models)}
    return _STYLE + "".join(_stacked_when_narrow(*chart) for chart in columns.items())


def _stacked_when_narrow(chart: str, columns: int) -> str:
    rules, needed = _STACKED.replace("ID", chart), _LABEL_REM + _COLUMN_REM * columns
    return rules if needed > _PAGE_REM else f"@media (max-width: {needed + 2}rem) {{{rules}}}\n"


def score_chart(report: AuditReport) -> str:
    rows = [_score_row(model) for model in report.models]
    if report.shortcuts:
        rows.append('<tr class="side"><th colspan="4">Shortcuts, for scale</th></tr>')
    for name, score in report.shortcuts.items():
        title = escape(_SHORTCUT_TITLES.get(name, name))
        cell = _cell(_SCORE_TITLES[0], score, shows_chance=True)
        rows.append(
            f'<tr class="shortcut"><th scope="row">{title}</th>{cell}<td></td><td></td></tr>'
        )
    return _table("scores", ["Model", *_SCORE_TITLES], rows)


def _score_row(model: ModelResult) -> str:
    estimates = model.score, model.misses, model.false_alarms
    cells = "".join(
        _cell(title, estimate, shows_chance=place == 0)
        for place, (title, estimate) in enumerate(zip(_SCORE_TITLES, estimates, strict=True))
    )
    return f'<tr><th scope="row"><bdi>{escape(model.name)}</bdi></th>{cells}</tr>'


def kind_chart(report: AuditReport) -> str:
    rows = [row for keeps in (False, True) for row in _side_rows(report, keeps)]
    return _table("kinds", ["Kind", *(model.name for model in report.models)], rows)


def _side_rows(report: AuditReport, keeps_meaning: bool) -> list[str]:
    title, fault = ("kept", "not entailed") if keeps_meaning else ("changed", "entailed")
    label = f"Meaning {title}<small>It is a failure to answer “{fault}”.</small>"
    totals = "".join(
        _cell(model.name, model.false_alarms if keeps_meaning else model.misses)
        for model in report.models
    )
    rows = [f'<tr class="side"><th scope="row">{label}</th>{totals}</tr>']
    for name, kind in report.suite.kinds.items():
        if kind.keeps_meaning == keeps_meaning:
            size = f"{kind.pairs:,}&nbsp;pair{'s' * (kind.pairs != 1)}"
            label = f"{escape(name)}<small>{escape(kind.description)} {size}.</small>"
            cells = "".join(_cell(m.name, m.kinds[name].failure_rate) for m in report.models)
            rows.append(f'<tr><th scope="row">{label}</th>{cells}</tr>')
    return rows


def _table(chart: str, titles: list[str], rows: list[str]) -> str:
    head = "".join(f'<th scope="col"><bdi>{_breakable(title)}</bdi></th>' for title in titles)
    body = "\n".join(rows)
    return f'<table class="chart" id="{chart}"><thead><tr>{head}</tr></thead>\n{body}</table>'


def _breakable(name: str) -> str:
    return escape(name).replace("/", "/<wbr>")


def _cell(column: str, share: Estimate | float, shows_chance: bool = False) -> str:
    value = share.value if isinstance(share, Estimate) else share
    reading = f'<bdi class="column">{escape(column)}</bdi><span>{value:.1%}</span>'
    drawing = f'<div class="fill" style="width: {value:.1%}"></div>'
    if isinstance(share, Estimate):
        low, high = whole_points(share)
        reading += f" <small>{low}–{high}</small>"
        place = f"left: {share.low:.1%}; width: {share.high - share.low:.1%}"
        drawing += f'<div class="interval" style="{place}"></div>'
    if shows_chance:
        drawing += '<div class="chance"></div>'
    return f'<td><div class="reading">{reading}</div><div class="track">{drawing}</div></td>'
