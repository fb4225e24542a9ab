"""Arguments that may be a file's name or the text itself."""

import argparse
import os
import re
from pathlib import Path

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.text.english.function_words import (
    AUXILIARIES,
    DETERMINERS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
)

_SUFFIX = (
    r"\.(?i:txt|text|md|markdown|mdx|rst|adoc|tex|log|pdf|doc[xm]?|odt|rtf|pages|epub|pptx?|odp"
    r"|x?html?|mht(ml)?|xml|eml|msg|srt|vtt|jsonl?|ndjson|ya?ml|ipynb|[ct]sv|xls[xmb]?|ods|parquet"
    r"|zip|tar|tgz|gz|bz2|xz|png|jpe?g|tiff?)"
)
_ONE_WORD_PATH = re.compile(rf"(?=\S*[/\\])(?=\S*[A-Za-z])\S+|\S+\.[a-z]\w+|\S+{_SUFFIX}|-")
_PATH_WITH_SPACES = re.compile(
    rf"(\.{{1,2}}[/\\]|~?/\w+/|~/|[A-Za-z]:[/\\]|\\\\)[^\n]*[^.!?\n]|[^\n]*({_SUFFIX} *|\w[/\\])"
)
_LONGEST_PATH = 1_000
_WORDS_BEFORE_A_NAME = PREPOSITIONS | {"as", "and", "or", "file", "document", "attachment"}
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
    if os.path.isfile(os.path.expanduser(argument)):
        return Path(argument)
    if len(argument) > _LONGEST_PATH:
        return argument
    if _ONE_WORD_PATH.fullmatch(argument):
        return Path(argument)
    if os.path.isdir(os.path.expanduser(argument)) and " " in argument:
        return Path(argument)
    if _PATH_WITH_SPACES.fullmatch(argument) and not _is_sentence(argument.split()[:-1]):
        cause = "no such file; if this is the text itself, end it with a full stop"
        raise InputError(argument, None, cause)
    return argument


def _is_sentence(words: list[str]) -> bool:
    """Whether the words before a file's name are a clause that the name completes.

    "The figures are in" is one. "Minutes of the" has no verb, and "What we learned last" no place
    for a name. In doubt the answer is no, which gives an error and never a wrong verdict.
    """
    from lambda_nli.text.english.inflections import verb_tags

    if len(words) < 2:
        return False
    words = [words[0].lower(), *words[1:]]
    is_verb = [
        place > 0 and (word in AUXILIARIES or bool({"VBD", "VBZ"} & verb_tags(word)))
        for place, word in enumerate(words)
    ]
    # "Contract signed" and "The sales results" only look like clauses.
    has_clause = any(
        word in AUXILIARIES
        or words[place - 1] in SUBJECT_PRONOUNS
        or not DETERMINERS.isdisjoint(words[place + 1 : place + 2])
        or (words[0] in DETERMINERS and "VBD" in verb_tags(word))
        for place, word in enumerate(words)
        if is_verb[place]
    )
    last = words[-1]
    awaits_name = last in _WORDS_BEFORE_A_NAME or last.endswith((":", ",")) or is_verb[-1]
    return (has_clause and awaits_name) or _has_full_sentence(words)


def _has_full_sentence(words: list[str]) -> bool:
    """A full stop after several words, which "Dr." and "vs." are too short for."""
    return any(len(word) > 4 and word.islower() and word[-1] in ".!?" for word in words[2:])


def refuse_two_from_standard_input(*arguments: str) -> None:
    if arguments.count("-") > 1:
        raise LambdaNliError("only one argument can be -, for standard input")


def on_one_line(text: str) -> str:
    return " ".join(text.split())
