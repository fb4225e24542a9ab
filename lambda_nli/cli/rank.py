"""`lambda-nli rank`: statements, answers or summaries, best first."""

import argparse

from lambda_nli.cli.model_options import add_model_options
from lambda_nli.cli.printing import print_json, print_text
from lambda_nli.cli.texts import (
    add_encoding_option,
    file_or_phrase,
    file_or_text,
    on_one_line,
    refuse_two_from_standard_input,
)


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "rank",
        help="order statements, answers or summaries by how well they are entailed",
        description="Orders the candidates by how well the premise entails them.",
    )
    parser.add_argument(
        "premise",
        metavar="PREMISE",
        help="a passage of any length: a file, - for standard input, or the text itself",
    )
    parser.add_argument(
        "candidates", nargs="+", metavar="CANDIDATE", help="text, or a file unless it is an answer"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--question", help="the candidates are answers to this question")
    mode.add_argument(
        "--consensus",
        action="store_true",
        help="every argument, the first too, is a summary, and is judged by the others",
    )
    add_encoding_option(parser)
    add_model_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lambda_nli.checking.ranking import rank

    refuse_two_from_standard_input(args.premise, *args.candidates)
    names = [args.premise, *args.candidates] if args.consensus else args.candidates
    candidates = names if args.question is not None else [file_or_phrase(name) for name in names]
    premise = None if args.consensus else file_or_text(args.premise)
    options = {"question": args.question, "consensus": args.consensus, "model": args.model}
    for ranked in rank(premise, candidates, encoding=args.encoding, **options):
        if args.json:
            print_json(ranked.to_json())
        else:
            shown = on_one_line(names[ranked.index])
            statement = f"  ({ranked.statement})" if ranked.statement else ""
            print_text(f"{ranked.score:.3f}  {shown}{statement}")
