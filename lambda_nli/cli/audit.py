"""`lambda-nli audit`: how well any NLI model reads who did what, when, where and how many."""

import argparse
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lambda_nli.cli.printing import print_text
from lambda_nli.cli.thresholds import out_of_100

if TYPE_CHECKING:
    from lambda_nli.evaluation.auditing.report import AuditReport

# 1 is an error and 2 a wrong use, as for every command.
SCORE_TOO_LOW = 3


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "audit",
        help="test any NLI model on names, roles, quantities, times and what is asserted",
        description="Prints each model's failure rate for each kind of pair, and writes "
        "report.json and report.html. A stopped audit resumes where it was.",
        epilog=f"exit status: {SCORE_TOO_LOW} if a score is under --fail-under; 1 or 2 for an "
        "error; else 0",
    )
    parser.add_argument(
        "models",
        nargs="*",
        metavar="MODEL",
        help="fast, accurate, a hub name, an exported or transformers folder, an AllenNLP "
        "archive, or a file of predictions for the pairs of --write-suite",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="for the report and the answers")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--suite",
        type=int,
        choices=(1, 2),
        help="the built-in suite's version: 1 has generated edits only, and 2 (the default) adds "
        "freely worded pairs",
    )
    source.add_argument(
        "--text",
        type=Path,
        metavar="FILE",
        help="test on generated edits of these sentences, not on a built-in suite",
    )
    parser.add_argument(
        "--labels",
        "--label-order",
        metavar="ORDER",
        help="what outputs named LABEL_0, 0 and the like mean, as in "
        "contradiction,entailment,neutral or yes=entailment,no=not_entailment",
    )
    parser.add_argument(
        "--fail-under",
        type=out_of_100,
        metavar="N",
        help=f"exit with {SCORE_TOO_LOW} if any model scores under N, where 50 is chance and 100 "
        "is no failure",
    )
    parser.add_argument(
        "--save-failures",
        type=Path,
        metavar="FILE",
        help="write the pairs that any model failed, as JSON Lines that training reads",
    )
    parser.add_argument(
        "--write-suite",
        type=Path,
        metavar="FILE",
        help="only write the pairs, as JSON Lines, for a model that lives elsewhere",
    )
    parser.add_argument(
        "--include-package",
        action="append",
        default=[],
        metavar="PACKAGE",
        help="a package that registers an archive's model or reader",
    )
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    if args.write_suite is not None:
        others = (args.out, args.labels, args.fail_under, args.save_failures)
        if args.models or any(value is not None for value in others):
            parser.error("--write-suite goes with no MODEL, and with no flag but --suite or --text")
        text = args.text and args.text.expanduser()
        _write_suite(args.suite, text, args.write_suite.expanduser())
        return 0
    if not args.models or args.out is None:
        parser.error("give one or more MODELs and --out DIR, or else --write-suite FILE")
    return _audit(args)


def _write_suite(version: int | None, text: Path | None, path: Path) -> None:
    from lambda_nli.evaluation.auditing.outputs import check_pair_file, write_suite
    from lambda_nli.evaluation.auditing.run import load_suite

    check_pair_file(path, [text] if text else [])
    suite = load_suite(version, text)
    write_suite(suite, path)
    print(f"{path}: {len(suite.pairs):,} pairs", file=sys.stderr)


def _audit(args: argparse.Namespace) -> int:
    from lambda_nli.evaluation.auditing.run import audit

    report = audit(
        args.models,
        suite=args.suite,
        text=args.text,
        out=args.out,
        labels=args.labels,
        save_failures=args.save_failures,
        include_package=args.include_package,
    )
    print_text(f"{report}\n\nWrote {args.out / report.PAGE_FILE} and {args.out / report.JSON_FILE}")
    return 0 if args.fail_under is None else _judge(report, args.fail_under)


def _judge(report: "AuditReport", least: float) -> int:
    scores = {model.name: round(100 * model.score.value, 2) for model in report.models}
    too_low = {name: score for name, score in scores.items() if score < least}
    sys.stdout.flush()
    for name, score in too_low.items():
        print(f"failed: {name} scores {score:g}, which is under {least:g}", file=sys.stderr)
    return SCORE_TOO_LOW if too_low else 0
