"""Prints answers so that any terminal or pipe can carry them."""

import argparse
import io
import json
import logging
import sys
from typing import TYPE_CHECKING, Any, NoReturn

from lambda_nli.files.json_text import strict_json
from lambda_nli.terminal import escape_controls

if TYPE_CHECKING:
    from lambda_nli.checking.results import Result, Span


class EscapingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return escape_controls(super().format(record))


class EscapingParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(escape_controls(message))


def escape_missing_letters() -> None:
    """Where standard output's encoding lacks a letter, Python would raise an error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_json(record: Any) -> None:
    """One line, in ASCII."""
    print(strict_json(record))


def print_text(text: str) -> None:
    print(escape_controls(text))


def print_message(text: str) -> None:
    print(escape_controls(text), file=sys.stderr)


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
