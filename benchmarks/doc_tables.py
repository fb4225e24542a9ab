"""Fills the docs' tables of figures from the committed results.

A page asks for one with `<!-- table: NAME -->` and `<!-- end -->`, each on a line of its own.
"""

import argparse
import re
import sys
from pathlib import Path

from records import RESULTS, ROOT
from result_tables import BUILDERS

_OPENING = re.compile(r"^<!-- table: (\S+) -->\n", re.MULTILINE)
_TABLE = re.compile(_OPENING.pattern + r"(?:(?!<!--).*\n)*<!-- end -->$", re.MULTILINE)


class TableError(Exception):
    pass


def pages() -> list[Path]:
    top = ("README.md", "CHANGELOG.md", "CONTRIBUTING.md")
    patterns = (*top, "docs/*.md", "lambda_nli/ready/*/README.md")
    return [page for pattern in patterns for page in sorted(ROOT.glob(pattern))]


def table(name: str) -> str:
    written = RESULTS / f"{name}.md"
    if written.is_file():
        return written.read_text(encoding="utf-8").strip()
    if name not in BUILDERS:
        raise TableError(f"{name} has neither {written} nor a builder in result_tables.py")
    return BUILDERS[name]()


def filled(text: str) -> str:
    if _OPENING.findall(text) != _TABLE.findall(text):
        raise TableError("a table lacks its <!-- end -->")
    # Without the blank line, some renderers take the closing comment for one more row.
    return _TABLE.sub(lambda m: f"<!-- table: {m[1]} -->\n{table(m[1])}\n\n<!-- end -->", text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pages", nargs="*", type=Path, default=pages(), help="all by default")
    status = 0
    for page in parser.parse_args().pages:
        try:
            text = page.read_text(encoding="utf-8")
            if (fresh := filled(text)) != text:
                page.write_text(fresh, encoding="utf-8")
                print(f"updated {page}")
        except (TableError, OSError) as error:
            print(f"error: {page}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
