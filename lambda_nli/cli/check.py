"""`lambda-nli check`: answers one pair, or every row of a pair file."""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lambda_nli.cli.model_options import add_model_options, load_model
from lambda_nli.cli.outputs import output_path, progress, rows_to
from lambda_nli.cli.pair_options import PAIR_FILE_FORMS, add_pair_file_options, pair_file_options
from lambda_nli.cli.printing import print_message, print_result
from lambda_nli.errors import InputError

if TYPE_CHECKING:
    from lambda_nli.data.pair_files import PairFile

_STANDARD_STREAM = "-"


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "check",
        help="say whether a premise entails a hypothesis, for one pair or a file of them",
        description="Answers one pair, or each row of a file.",
    )
    parser.add_argument("premise", nargs="?", metavar="PREMISE")
    parser.add_argument("hypothesis", nargs="?", metavar="HYPOTHESIS")
    parser.add_argument(
        "--input",
        metavar="FILE",
        help=f"{PAIR_FILE_FORMS}; or - for standard input",
    )
    parser.add_argument(
        "--output",
        "--out",
        metavar="FILE",
        help=".jsonl, .json, .csv or .tsv, which appears only when whole"
        " (default: -, JSON Lines on standard output)",
    )
    parser.add_argument(
        "--skip-bad", action="store_true", help="count and report bad rows, and do not stop at them"
    )
    add_pair_file_options(parser)
    add_model_options(parser)
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    if args.input is not None:
        if args.premise is not None:
            parser.error("give PREMISE and HYPOTHESIS, or --input, not both")
        _check_file(args)
    elif args.hypothesis is None:
        parser.error("give PREMISE and HYPOTHESIS, each in quotes, or --input FILE")
    elif args.output is not None or args.skip_bad or pair_file_options(args):
        parser.error("--output and the flags on reading a file go with --input")
    else:
        _check_pair(args)


def _check_pair(args: argparse.Namespace) -> None:
    from lambda_nli.checking.model import TOO_LONG
    from lambda_nli.data.pairs import BadRowError, clean_sentence

    for role in ("premise", "hypothesis"):
        clean_sentence(getattr(args, role), role)  # before the model, which may be slow to load
    model = load_model(args)
    if not model.fits(args.premise, args.hypothesis):
        raise BadRowError(TOO_LONG)
    [result] = model.predict([(args.premise, args.hypothesis)])
    print_result(result, as_json=args.json)


def _check_file(args: argparse.Namespace) -> None:
    from lambda_nli.checking.rows import answer_rows

    target = output_path(args.output)
    file = _open_input(args, target)
    with rows_to(target) as write:
        rows = answer_rows(load_model(args), file, skip_bad=args.skip_bad)
        counts: Counter[str] = Counter()
        with progress(rows, "pairs", target) as shown:
            for row in shown:
                write(row)
                counts[row["label"]] += 1
    labels = ", ".join(f"{count:,} {label}" for label, count in sorted(counts.items()))
    print_message(f"checked {counts.total():,} pair{'s' * (counts.total() != 1)}: {labels}")


def _open_input(args: argparse.Namespace, target: Path | None) -> "PairFile":
    from lambda_nli.data.pair_files import PairFile
    from lambda_nli.data.row_writers import refuse_overwriting

    path = Path(args.input).expanduser()
    if args.input != _STANDARD_STREAM and not path.is_file():
        from lambda_nli.generators.named_sets import find_pair_file

        path = find_pair_file(str(path))
        if not path.exists():
            raise InputError(path, None, "no such file")
    refuse_overwriting(path, target)
    return PairFile(path, skip_bad=args.skip_bad, labelled=False, **pair_file_options(args))
