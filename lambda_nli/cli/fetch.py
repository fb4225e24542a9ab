"""`lambda-nli fetch`: does ahead of time what a model's first use would wait for."""

import argparse

from lambda_nli.cli.printing import print_text


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "fetch",
        help="download and prepare a model, so that it runs with no network",
        description="Downloads the model's base and merges it into the cache, unless that is done. "
        "Prints the folder that the model runs from.",
    )
    parser.add_argument(
        "model",
        nargs="?",
        default="accurate",
        metavar="MODEL",
        help="anything that --model takes (default: accurate)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lambda_nli.checking.loading import fetch_model

    print_text(str(fetch_model(args.model)))
