"""The options that every command which answers with a model shares."""

import argparse
from typing import TYPE_CHECKING

import lambda_nli

if TYPE_CHECKING:
    from lambda_nli.checking.model import NliModel


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        default="accurate",
        metavar="MODEL",
        help="accurate, fast, an exported folder, a model.tar.gz, or a transformers NLI model "
        "by its folder or hub name (default: accurate)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def load_model(args: argparse.Namespace) -> "NliModel":
    return lambda_nli.load(args.model)
