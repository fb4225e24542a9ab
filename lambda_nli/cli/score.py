"""`lambda-nli score`: how right any model is on labelled pairs or claims."""

import argparse
from contextlib import suppress
from pathlib import Path

from lambda_nli.cli.pair_options import add_pair_file_options, pair_file_options
from lambda_nli.cli.printing import print_json, print_message, print_text
from lambda_nli.cli.thresholds import probability


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "score",
        help="measure any NLI model on your labelled pairs or claims",
        description="Prints each model's accuracy, false alarms, misses and ROC AUC on each file, "
        "with intervals. Claims are judged by verify.",
    )
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="labelled pairs, a named set such as snli:dev, or claims with the columns document, "
        "claim and supported",
    )
    parser.add_argument(
        "--model",
        action="append",
        metavar="MODEL",
        help="the baseline overlap, or any model that audit takes; give it again to compare "
        "another with the first (default: accurate)",
    )
    parser.add_argument(
        "--threshold",
        type=probability,
        metavar="P",
        help="pass a claim whose score reaches this, as in verify (default: 0.5)",
    )
    parser.add_argument(
        "--false-alarms",
        type=_rate,
        default="10%",
        metavar="RATE",
        help="recommend a threshold that flags this share of supported claims (default: 10%%)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="write score.json and a page that plots misses against false alarms and shows the "
        "most confident errors, and keep the answers, so that a stopped run resumes",
    )
    parser.add_argument(
        "--label-order",
        metavar="ORDER",
        help="what a file's labels 0, 1, 2 mean, as in entailment,neutral,contradiction; for other "
        "codes, as in yes=entailment,no=not_entailment",
    )
    parser.add_argument(
        "--labels", metavar="ORDER", help="the same for a model's LABEL_0, 0 and the like"
    )
    parser.add_argument(
        "--skip-bad", action="store_true", help="count and report bad rows, and do not stop at them"
    )
    parser.add_argument("--document-column", metavar="NAME", help="a claim file's documents")
    parser.add_argument("--claim-column", metavar="NAME", help="a claim file's claims")
    add_pair_file_options(parser)
    parser.add_argument(
        "--include-package",
        action="append",
        default=[],
        metavar="PACKAGE",
        help="a package that registers an archive's model or reader",
    )
    parser.set_defaults(run=run)


def _rate(text: str) -> float:
    with suppress(ValueError):
        if 0 < (rate := float(text.removesuffix("%")) / (100 if "%" in text else 1)) < 1:
            return rate
    raise argparse.ArgumentTypeError(f"{text!r} is not a share such as 10% or 0.1")


def run(args: argparse.Namespace) -> None:
    from lambda_nli.evaluation.scoring.run import score

    report = score(
        args.files,
        args.model or "accurate",
        out=args.out,
        threshold=args.threshold,
        false_alarms=args.false_alarms,
        labels=args.labels,
        include_package=args.include_package,
        label_order=args.label_order,
        skip_bad=args.skip_bad,
        document_column=args.document_column,
        claim_column=args.claim_column,
        **pair_file_options(args),
    )
    if args.json:
        print_json(report.to_json())
    else:
        print_text(str(report))
    if args.out:
        print_message(f"Wrote {args.out / report.PAGE_FILE} and {args.out / report.JSON_FILE}")
