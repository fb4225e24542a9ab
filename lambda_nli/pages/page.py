"""The shell of a page: one file that needs no network and no script, in light and dark."""

from collections.abc import Iterable
from html import escape

from lambda_nli import __version__
from lambda_nli.pages.colours import DARK, LIGHT, Theme

# Should markup ever slip through, the browser will still fetch nothing and run nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_STYLE = """
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1.5rem 1rem 2rem; max-width: 76rem;
  background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif;
  print-color-adjust: exact; }
h1 { margin: 0 0 .5rem; font-size: 2rem; line-height: 1.2; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
p { margin: 0 0 .75rem; max-width: 48rem; }
table { border-collapse: collapse; }
th { text-align: start; }
footer { margin-top: 2rem; font-size: .85rem; }
.faint, footer { color: var(--faint); }
"""


def _variables(theme: Theme) -> str:
    named = {name: value for name, value in theme._asdict().items() if isinstance(value, str)}
    for step, colour in enumerate(theme.heat):
        named[f"heat{step}"] = colour
        named[f"heat{step}_ink"] = theme.paper if step >= theme.hot_from else theme.ink
    return " ".join(f"--{name.replace('_', '-')}: {value};" for name, value in named.items())


def page(title: str, body: str, styles: Iterable[str] = ()) -> str:
    """`title` is plain text. `body` is HTML, in which the caller has escaped all text."""
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>
:root {{ color-scheme: light dark; {_variables(LIGHT)} }}
@media screen and (prefers-color-scheme: dark) {{ :root {{ {_variables(DARK)} }} }}
{_STYLE}{"".join(styles)}</style>
</head>
<body>
<main>
{body}
</main>
<footer>Made by lambda-nli {__version__}</footer>
</body>
</html>
"""
