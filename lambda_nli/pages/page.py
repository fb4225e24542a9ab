"""Renders a page: one file that needs no network, in light and dark."""

import hashlib
from base64 import b64encode
from importlib.resources import files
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


def render_page(template: str, /, *, script: str | None = None, **values: Any) -> str:
    """`template` extends pages/base.jinja. It and `script` are paths within the package."""
    code = files("lambda_nli").joinpath(script).read_text(encoding="utf-8") if script else ""
    digest = b64encode(hashlib.sha256(code.encode()).digest()).decode()
    page = _TEMPLATES.get_template(template).render(values, script=code, script_hash=digest)
    return visible_text(page)
