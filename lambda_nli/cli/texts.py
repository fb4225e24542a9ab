"""Arguments that may be a file's name or the text itself."""

import argparse
import os
import re
from pathlib import Path

from lambda_nli.errors import LambdaNliError

_PATH_LIKE = re.compile(r"\S*[/\\]\S*[A-Za-z]\S*|.*\S\.(txt|md|rst|pdf|docx|html)|\S+\.[a-z]\w+|-")
# A space, or a script that is written without them.
_SEVERAL_WORDS = re.compile(r"\s|[\u0e00-\U0010ffff]|^$")


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="the encoding of text files, such as cp1252 (default: UTF-8, or else detected)",
    )


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        cause = f"{name!r} is not a text encoding; try utf-8, utf-16, cp1252 or mac_roman"
        raise argparse.ArgumentTypeError(cause) from None
    return name


def file_or_text(argument: str) -> Path | str:
    """A mistyped name must be an error, so only what reads as a sentence is taken as text."""
    is_text = _SEVERAL_WORDS.search(argument) and not os.path.isdir(argument)
    return file_or_phrase(argument) if is_text else Path(argument)


def file_or_phrase(argument: str) -> Path | str:
    """For an argument that may be one word."""
    is_file = os.path.isfile(argument) or _PATH_LIKE.fullmatch(argument)
    return Path(argument) if is_file else argument


def refuse_two_from_standard_input(*arguments: str) -> None:
    if arguments.count("-") > 1:
        raise LambdaNliError("only one argument can be -, for standard input")


def on_one_line(text: str) -> str:
    return " ".join(text.split())
