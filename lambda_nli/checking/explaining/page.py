"""The explanation of one pair as HTML."""

from pathlib import Path

from lambda_nli.checking.explaining.explained_pair import ExplainedPair
from lambda_nli.pages.page import render_page


def write_page(pair: ExplainedPair, path: Path) -> None:
    html = render_page("checking/explaining/page.jinja", pair=pair)
    path.write_text(html, encoding="utf-8", newline="\n")
