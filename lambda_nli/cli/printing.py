"""Prints answers so that any terminal or pipe can carry them."""

import json
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lambda_nli.checking.results import Result, Span


def print_json(record: Any) -> None:
    """One line, in ASCII."""
    print(json.dumps(record))


def print_text(text: str) -> None:
    """Escapes the letters that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def print_result(result: "Result", *, as_json: bool) -> None:
    if as_json:
        print_json(result.to_json())
    else:
        print_text(_describe(result))


def _describe(result: "Result") -> str:
    shares = ", ".join(f"{label} {value:.1%}" for label, value in result.probabilities.items())
    mismatches = [
        f"{mismatch.kind}: {_quote(mismatch.premise)} against {_quote(mismatch.hypothesis)}"
        for mismatch in result.mismatches
    ]
    return "\n  ".join([result.label, shares, *mismatches])


def _quote(span: "Span | None") -> str:
    return json.dumps(span.text, ensure_ascii=False) if span else "nothing"
