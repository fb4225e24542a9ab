"""`lambda-nli verify`: each sentence of a summary or an answer against a document."""

import argparse
import os
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from lambda_nli.cli.model_options import add_model_options
from lambda_nli.cli.printing import print_json, print_text
from lambda_nli.cli.review_page import add_page_option, verify_with_page
from lambda_nli.cli.texts import (
    add_encoding_option,
    file_or_phrase,
    file_or_text,
    on_one_line,
    refuse_two_from_standard_input,
)
from lambda_nli.cli.thresholds import probability
from lambda_nli.cli.verify_log import LOG_ONLY, TOO_FEW_SUPPORTED, add_log_options, check_log

if TYPE_CHECKING:
    from lambda_nli.checking.results import Mismatch
    from lambda_nli.checking.verdicts import Verdict
    from lambda_nli.documents.source import Excerpt

# 1 is an error and 2 a wrong use, as for every command.
SOME_CONTRADICTED, SOME_NOT_FOUND = 3, 4


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "verify",
        help="check each sentence of a summary or an answer against a document, or a log of them",
        usage="%(prog)s SOURCE [SOURCE ...] CLAIMS [options]\n"
        "       %(prog)s --input LOG [--output FILE] [options]",
        description="Says whether the source supports each claim, contradicts it or lacks it.",
        epilog=f"exit status: 0 if every claim is supported, {SOME_CONTRADICTED} if any is "
        f"contradicted, else {SOME_NOT_FOUND} if any is not found; with --input, 0, or "
        f"{TOO_FEW_SUPPORTED} if --fail-under is not met; 1 or 2 for an error",
    )
    forms = "a file, - for standard input, or the text itself"
    sources = parser.add_argument(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help=f"a document (text, Markdown, HTML, JSON, CSV, PDF or Word) or a folder: {forms}",
    )
    claims = parser.add_argument(
        "claims", metavar="CLAIMS", help=f"the answer or summary to check: {forms}"
    )
    # With nargs="*" and "?", no flag could stand between the two.
    sources.required = claims.required = False
    parser.add_argument("--question", help='what was asked, so that "Yes." or "12" can be judged')
    parser.add_argument(
        "--threshold",
        type=probability,
        default=0.5,
        metavar="P",
        help="the least score of a supported claim; a higher one flags more (default: %(default)s)",
    )
    add_page_option(parser)
    add_encoding_option(parser)
    add_model_options(parser)
    add_log_options(parser)
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    if args.input is not None:
        if args.sources or args.question is not None:
            parser.error("--input takes the place of SOURCE, CLAIMS and --question")
        return check_log(args)
    if args.claims is None:
        parser.error("give SOURCE and CLAIMS, or --input LOG")
    if given := [name for name in LOG_ONLY if getattr(args, name) is not None]:
        parser.error(f"--{given[0].replace('_', '-')} goes with --input")
    return _check_one(args)


def _check_one(args: argparse.Namespace) -> int:
    from lambda_nli.checking.verdicts import CONTRADICTED, LABELS, NOT_A_CLAIM, NOT_FOUND
    from lambda_nli.checking.verification import verify

    refuse_two_from_standard_input(*args.sources, args.claims)
    sources = [file_or_text(source) for source in args.sources]
    # The answer to a question may be one word.
    claims = (file_or_text if args.question is None else file_or_phrase)(args.claims)
    options = {name: getattr(args, name) for name in ("question", "model", "threshold", "encoding")}
    check = partial(verify_with_page, args) if args.page else verify
    verdicts = check(sources if len(sources) > 1 else sources[0], claims, **options)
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
    if words := _unsupported_words(verdict):
        lines.append(f"  unsupported: {words}")
    lines += (f'  wrong citation: "{on_one_line(span.text)}"' for span in verdict.wrong_citations)
    return "\n".join(lines) + "\n"


def _unsupported_words(verdict: "Verdict") -> str:
    """Empty where they are the whole claim, or just those that the mismatches have shown."""
    shown = [mismatch.hypothesis for mismatch in verdict.mismatches]
    if all(span in shown or span.text == verdict.claim.text for span in verdict.unsupported):
        return ""
    return ", ".join(f'"{on_one_line(span.text)}"' for span in verdict.unsupported)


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
