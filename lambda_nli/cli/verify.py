"""`lambda-nli verify`: each sentence of a summary or an answer against a document."""

import argparse
import os
from collections import Counter
from typing import TYPE_CHECKING

from lambda_nli.cli.model_options import add_model_options
from lambda_nli.cli.printing import print_json, print_text
from lambda_nli.cli.texts import (
    add_encoding_option,
    file_or_phrase,
    file_or_text,
    on_one_line,
    refuse_two_from_standard_input,
)

if TYPE_CHECKING:
    from lambda_nli.checking.results import Mismatch
    from lambda_nli.checking.verdicts import Verdict
    from lambda_nli.documents.source import Excerpt

# 1 is an error and 2 a wrong use, as for every command.
SOME_CONTRADICTED, SOME_NOT_FOUND = 3, 4


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "verify",
        help="check each sentence of a summary or an answer against a document",
        description="Says whether the source supports each claim, contradicts it or lacks it.",
        epilog=f"exit status: 0 if every claim is supported, {SOME_CONTRADICTED} if any is "
        f"contradicted, else {SOME_NOT_FOUND} if any is not found; 1 or 2 for an error",
    )
    forms = "a file, - for standard input, or the text itself"
    parser.add_argument(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help=f"a document (text, Markdown, HTML, JSON, CSV, PDF or Word) or a folder: {forms}",
    )
    parser.add_argument("claims", metavar="CLAIMS", help=f"the answer or summary to check: {forms}")
    parser.add_argument("--question", help='what was asked, so that "Yes." or "12" can be judged')
    add_encoding_option(parser)
    add_model_options(parser, default="accurate")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from lambda_nli.checking.verdicts import CONTRADICTED, LABELS, NOT_A_CLAIM, NOT_FOUND
    from lambda_nli.checking.verification import verify

    refuse_two_from_standard_input(*args.sources, args.claims)
    sources = [file_or_text(source) for source in args.sources]
    # The answer to a question may be one word.
    claims = (file_or_text if args.question is None else file_or_phrase)(args.claims)
    options = {"question": args.question, "model": args.model, "encoding": args.encoding}
    verdicts = verify(sources if len(sources) > 1 else sources[0], claims, **options)
    counts = Counter(verdict.label for verdict in verdicts)
    is_one_text = len(sources) == 1 and not os.path.isdir(os.path.expanduser(args.sources[0]))
    for verdict in verdicts:
        if args.json:
            print_json(verdict.to_json())
        else:
            print_text(_describe(verdict, is_one_text))
    if not args.json:
        labels = [label for label in LABELS if counts[label] or label != NOT_A_CLAIM]
        print(", ".join(f"{counts[label]} {label.replace('_', ' ')}" for label in labels))
    return SOME_CONTRADICTED if counts[CONTRADICTED] else SOME_NOT_FOUND if counts[NOT_FOUND] else 0


def _describe(verdict: "Verdict", is_one_text: bool) -> str:
    lines = [f"{verdict.label.replace('_', ' ')}: {on_one_line(verdict.claim.text)}"]
    nearest = "nearest, " if verdict.label == "not_found" else ""
    lines += (
        f"  {nearest}{_place(excerpt, is_one_text)}: {on_one_line(excerpt.text)}"
        for excerpt in verdict.evidence
    )
    lines += (f"  {_difference(mismatch)}" for mismatch in verdict.mismatches)
    lines += (f'  wrong citation: "{on_one_line(span.text)}"' for span in verdict.wrong_citations)
    return "\n".join(lines) + "\n"


def _place(excerpt: "Excerpt", is_one_text: bool) -> str:
    place = f"page {excerpt.page}" if excerpt.page else f"line {excerpt.line}"
    if is_one_text:
        return place
    name = f"source {excerpt.source + 1}" if isinstance(excerpt.source, int) else excerpt.source
    return f"{name}, {place}"


def _difference(mismatch: "Mismatch") -> str:
    sides = ((mismatch.hypothesis, "claim"), (mismatch.premise, "source"))
    found = (f'"{on_one_line(span.text)}" in the {side}' for span, side in sides if span)
    return f"{mismatch.kind}: {', '.join(found)}"
