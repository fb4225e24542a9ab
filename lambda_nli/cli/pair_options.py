"""The flags that say how to read a file of pairs."""

import argparse
from typing import Any

from lambda_nli.cli.texts import add_encoding_option

PAIR_FILE_FORMS = "JSONL, JSON, CSV, TSV, Excel or Parquet; a named set, such as snli:dev"


def add_pair_file_options(parser: argparse.ArgumentParser) -> None:
    for part in ("premise", "hypothesis", "label"):
        parser.add_argument(
            f"--{part}-column",
            metavar="NAME",
            help=f"the column that holds the {part}, if it has none of the usual names",
        )
    parser.add_argument(
        "--sheet", metavar="NAME", help="a workbook's sheet (default: the one with the columns)"
    )
    add_encoding_option(parser)


def pair_file_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keyword arguments of `PairFile` for those of the flags that were given."""
    names = ("premise_column", "hypothesis_column", "label_column", "sheet", "encoding")
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}
