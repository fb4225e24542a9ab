"""Parses the command line and turns a user's errors into a message and an exit status."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from lambda_nli import __version__
from lambda_nli.cli import (
    audit,
    check,
    configs,
    explain,
    export,
    fetch,
    generate,
    inspect,
    rank,
    reproduce,
    score,
    setup,
    verify,
)
from lambda_nli.cli.printing import (
    EscapingFormatter,
    EscapingParser,
    escape_missing_letters,
    print_message,
)
from lambda_nli.errors import LambdaNliError

# Each module has `add_command(subparsers)`, which sets a `run(args)` default. That may return an
# exit status.
COMMANDS = (
    check,
    verify,
    rank,
    explain,
    score,
    audit,
    export,
    fetch,
    setup,
    configs,
    generate,
    inspect,
    reproduce,
)


def build_parser() -> argparse.ArgumentParser:
    # An abbreviation that works today would stop working when a like flag is added.
    strict_parser: Any = partial(EscapingParser, allow_abbrev=False)
    parser = strict_parser(
        prog="lambda-nli",
        description="Natural language inference that notices names, dates, numbers and roles.",
    )
    parser.add_argument("--version", action="version", version=f"lambda-nli {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND", parser_class=strict_parser)
    for command in COMMANDS:
        command.add_command(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    escape_missing_letters()
    args = build_parser().parse_args(argv)
    handler = logging.StreamHandler()
    handler.setFormatter(EscapingFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("lambda_nli").setLevel(logging.INFO)
    try:
        status = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_unwritten_output()  # the reader, such as `head`, has left
        return 141
    except (LambdaNliError, OSError) as error:
        print_message(f"error: {error}")
        _drop_unwritten_output()
        return 1
    except KeyboardInterrupt:
        print_message("interrupted")
        return 130
    return status or 0


def _drop_unwritten_output() -> None:
    """Python would fail again as it flushes at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
