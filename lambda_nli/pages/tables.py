"""Tables of figures, in Markdown."""

import re
from collections.abc import Sequence

NOT_RUN = "not run"

_FIGURE = re.compile(rf"[-−+]?\d[\d.,]*(?:$|[ ;%])(?![a-z])|$|{NOT_RUN}")


def markdown_table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A column of figures is set to the right."""
    rules = [
        "---:"
        if all(_FIGURE.match(cell) for row in rows for cell in row[index : index + 1])
        else "---"
        for index in range(len(columns))
    ]
    return "".join(f"| {' | '.join(map(_escaped, row))} |\n" for row in (columns, rules, *rows))


def _escaped(cell: str) -> str:
    return " ".join(cell.split()).replace("|", r"\|").replace("<", "&lt;")
