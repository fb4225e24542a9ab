"""Renders a page: one file that needs no network and no script, in light and dark."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from lambda_nli import __version__
from lambda_nli.pages.colours import DARK, LIGHT
from lambda_nli.pages.marking import segments
from lambda_nli.pages.visible_text import visible_text

_TEMPLATES = Environment(
    loader=PackageLoader("lambda_nli", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.globals.update(version=__version__, light=LIGHT, dark=DARK, segments=segments, zip=zip)
_TEMPLATES.filters.update(percent="{:.1%}".format, thousands="{:,}".format)


def render_page(template: str, /, **values: Any) -> str:
    """`template` is a path within the package, of a template that extends pages/base.jinja."""
    return visible_text(_TEMPLATES.get_template(template).render(values))
