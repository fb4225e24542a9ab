"""Arguments that may be a file's name or the text itself."""

import os
import re
from pathlib import Path

from lambda_nli.errors import LambdaNliError

_PATH_LIKE = re.compile(r"\S*[/\\]\S*[A-Za-z]\S*|.*\S\.(txt|md|rst|pdf|docx|html)|\S+\.[a-z]\w+|-")
# A space, or a script that is written without them.
_SEVERAL_WORDS = re.compile(r"\s|[\u0e00-\U0010ffff]|^$")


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
