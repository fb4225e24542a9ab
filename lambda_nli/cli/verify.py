"""`lambda-nli verify`: each sentence of a summary or an answer against a document."""

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from lambda_nli.cli.model_options import add_model_options
from lambda_nli.cli.printing import print_json, print_text
from lambda_nli.cli.texts import file_or_text, on_one_line, refuse_two_from_standard_input

if TYPE_CHECKING:
    from lambda_nli.checking.results import Mismatch
    from lambda_nli.checking.verification import Verdict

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
    forms = "a text or Markdown file, - for standard input, or the text itself"
    parser.add_argument("source", metavar="SOURCE", help=f"the document: {forms}")
    parser.add_argument("claims", metavar="CLAIMS", help="the sentences to check, in the same way")
    add_model_options(parser, default="accurate")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from lambda_nli.checking.verification import CONTRADICTED, NOT_FOUND, SUPPORTED, verify

    refuse_two_from_standard_input(args.source, args.claims)
    verdicts = verify(file_or_text(args.source), file_or_text(args.claims), model=args.model)
    counts = Counter(verdict.label for verdict in verdicts)
    for verdict in verdicts:
        if args.json:
            print_json(verdict.to_json())
        else:
            print_text(_describe(verdict))
    if not args.json:
        labels = (SUPPORTED, CONTRADICTED, NOT_FOUND)
        print(", ".join(f"{counts[label]} {label.replace('_', ' ')}" for label in labels))
    return SOME_CONTRADICTED if counts[CONTRADICTED] else SOME_NOT_FOUND if counts[NOT_FOUND] else 0


def _describe(verdict: "Verdict") -> str:
    lines = [f"{verdict.label.replace('_', ' ')}: {on_one_line(verdict.claim.text)}"]
    place = "nearest, line" if verdict.label == "not_found" else "line"
    lines += (f"  {place} {e.line}: {on_one_line(e.text)}" for e in verdict.evidence)
    lines += (f"  {_difference(mismatch)}" for mismatch in verdict.mismatches)
    return "\n".join(lines) + "\n"


def _difference(mismatch: "Mismatch") -> str:
    sides = ((mismatch.hypothesis, "claim"), (mismatch.premise, "source"))
    found = (f'"{on_one_line(span.text)}" in the {side}' for span, side in sides if span)
    return f"{mismatch.kind}: {', '.join(found)}"
