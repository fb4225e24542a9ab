"""What the builders of the docs' tables share."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from records import RESULTS

Row = Sequence[str]

TITLES = {
    "fast": "`fast`",
    "old_fast": "`fast` of 0.1.0",
    "accurate": "`accurate`",
    "old_accurate": "`accurate` of 0.1.0",
    "release": "`accurate` of 0.1.0",
    "base": "the untouched base",
    "base_torch": "the base, in PyTorch",
    "peer": "`nli-deberta-v3-xsmall`",
    "peer_int8": "`nli-deberta-v3-xsmall`, ONNX int8",
    "overlap": "word overlap",
}


def read_result(name: str) -> dict[str, Any]:
    return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))


def markdown(header: Row, rows: Iterable[Row], text_columns: int = 1) -> str:
    rule = ["---"] * text_columns + ["---:"] * (len(header) - text_columns)
    lines = (
        "".join(f"| {cell} " if cell else "| " for cell in row) for row in [header, rule, *rows]
    )
    return "\n".join(f"{line}|" for line in lines)


def points(*shares: float) -> str:
    return "; ".join(f"{100 * share:.1f}" for share in shares)
