"""`lambda-nli explain`: draws the answer for one pair."""

import argparse
import logging

from lambda_nli.cli.model_options import add_model_options, load_model
from lambda_nli.cli.printing import print_result

logger = logging.getLogger(__name__)


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "explain",
        help="draw the verdict, mismatches and attention for one pair",
        description="Answers one pair, and writes a page or a picture that shows why.",
    )
    parser.add_argument("premise", metavar="PREMISE")
    parser.add_argument("hypothesis", metavar="HYPOTHESIS")
    parser.add_argument(
        "--out", required=True, metavar="FILE", help="a page (.html) or a picture (.png)"
    )
    add_model_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lambda_nli.checking.explaining.explanation import output_path, write_explanation
    from lambda_nli.data.pairs import SIDES, clean_sentence

    # These come before the model, which may be slow to load.
    path = output_path(args.out)
    for role in SIDES:
        clean_sentence(getattr(args, role), role)
    result = write_explanation(args.premise, args.hypothesis, path, load_model(args))
    print_result(result, as_json=args.json)
    if not args.json:
        logger.info("wrote %s", path)
