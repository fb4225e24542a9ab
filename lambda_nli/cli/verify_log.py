"""`lambda-nli verify --input`: every answer in a log."""

import argparse
import logging
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from lambda_nli.cli.outputs import output_path, progress, rows_to
from lambda_nli.cli.printing import print_json, print_message, print_text
from lambda_nli.cli.review_page import also_on_page
from lambda_nli.cli.thresholds import out_of_100
from lambda_nli.errors import InputError

if TYPE_CHECKING:
    from lambda_nli.checking.logs.kept_verdicts import KeptVerdicts
    from lambda_nli.checking.logs.records import CheckedRecord
    from lambda_nli.checking.logs.summary import LogSummary
    from lambda_nli.data.answer_logs import AnswerLog

TOO_FEW_SUPPORTED = 3

_READING = ("source_column", "answer_column", "question_column", "sheet")
LOG_ONLY = ("output", "fail_under", "skip_bad", "workers", *_READING)


def add_log_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("a log of answers, in place of SOURCE and CLAIMS")
    group.add_argument(
        "--input",
        metavar="LOG",
        help="JSONL, JSON, CSV, TSV, Excel or Parquet, with the columns of ragas, DeepEval or "
        "RAGTruth; or - for standard input",
    )
    group.add_argument(
        "--output",
        "--out",
        metavar="FILE",
        help=".jsonl, .json, .csv or .tsv, which appears only when whole; a stopped run resumes"
        " (default: -, JSON Lines on standard output)",
    )
    group.add_argument(
        "--fail-under",
        type=out_of_100,
        metavar="PERCENT",
        help=f"exit with {TOO_FEW_SUPPORTED} if a smaller share of the records is supported",
    )
    group.add_argument(
        "--skip-bad",
        action="store_true",
        default=None,
        help="report bad records, and do not stop at them",
    )
    group.add_argument("--workers", type=int, metavar="N", help="cores to use (default: all)")
    # The second names are those of `score`.
    for role, *others in (("source", "document"), ("answer", "claim"), ("question",)):
        group.add_argument(
            *(f"--{name}-column" for name in (role, *others)),
            metavar="NAME",
            help=f"the column that holds the {role}, if it has none of the usual names",
        )
    group.add_argument(
        "--sheet", metavar="NAME", help="a workbook's sheet (default: the one with the columns)"
    )


def check_log(args: argparse.Namespace) -> int:
    from lambda_nli.checking.logs.summary import LogSummary

    target, summary = output_path(args.output), LogSummary()
    with also_on_page(args, target) as show, _checked_and_written(args, target) as records:
        for record in records:
            summary.add(record)
            show(record)
        if summary.skipped == summary.records:
            raise InputError(args.input, None, "holds no record that could be checked")
    if target is None:
        print_message(str(summary))
    elif args.json:
        print_json(summary.to_json())
    else:
        print_text(str(summary))
    return _status(summary, args.fail_under)


@contextmanager
def _checked_and_written(
    args: argparse.Namespace, target: Path | None
) -> Iterator[Iterator["CheckedRecord"]]:
    """The output is put in place, and what was kept for resuming goes, when the block ends."""
    from more_itertools import side_effect

    from lambda_nli.checking.logs.run import LogChecker
    from lambda_nli.data.answer_logs import AnswerLog
    from lambda_nli.data.row_writers import refuse_overwriting

    path = Path(args.input).expanduser()
    refuse_overwriting(path, target)
    reading = {name: getattr(args, name) for name in (*_READING, "encoding")}
    log = AnswerLog(path, **reading)
    # Only a file can be read twice.
    total = _count(log, bool(args.skip_bad)) if args.input != "-" and path.is_file() else None
    checker = LogChecker(args.model, args.threshold, args.workers)
    with ExitStack() as stack:
        kept = None
        if target and (target.is_file() or not target.exists()):
            kept = stack.enter_context(checker.keeping_beside(target))
        write = stack.enter_context(rows_to(target))
        checked = checker.check(log, skip_bad=bool(args.skip_bad), kept=kept)
        records = stack.enter_context(closing(checked))
        shown = stack.enter_context(closing(_with_progress(records, kept, target, total)))
        yield side_effect(lambda record: write(record.to_json()), shown)


def _with_progress(
    records: Iterator["CheckedRecord"],
    kept: "KeptVerdicts | None",
    target: Path | None,
    total: int | None,
) -> Generator["CheckedRecord", None, None]:
    """The bar starts after the first new record: resuming and loading would falsify its rate."""
    done = 0
    for record in records:
        yield record
        done += 1
        if not (kept and kept.is_recalling):
            break
    with progress(records, "records", target, total, done) as shown:
        yield from shown


def _count(log: "AnswerLog", skip_bad: bool) -> int:
    """This also finds a broken line before the hours that it would take to reach it."""
    from lambda_nli.checking.logs.run import bad_record

    count = 0
    logging.disable(logging.WARNING)  # the second reading says it all again
    try:
        for row in log:
            if row.fault and not skip_bad:
                raise bad_record(log, row.line, row.fault)
            count += 1
    finally:
        logging.disable(logging.NOTSET)
    return count


def _status(summary: "LogSummary", least: float | None) -> int:
    if least is None or summary.percent_supported >= least:
        return 0
    sys.stdout.flush()
    print_message(f"failed: {summary.percent_supported:g}% is under {least:g}%")
    return TOO_FEW_SUPPORTED
