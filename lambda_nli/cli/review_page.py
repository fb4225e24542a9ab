"""`lambda-nli verify --page`, for one document and for a log alike."""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lambda_nli.cli.printing import print_message
from lambda_nli.errors import LambdaNliError

if TYPE_CHECKING:
    from lambda_nli.checking.logs.records import CheckedRecord
    from lambda_nli.checking.reviewing.page import ReviewPage
    from lambda_nli.checking.verdicts import Verdict

Text = str | Path


def add_page_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--page",
        type=_html_path,
        metavar="FILE",
        help="also write an .html page, on which to read the verdicts and mark them right or wrong",
    )


def _html_path(text: str) -> Path:
    path = Path(text).expanduser()
    if path.suffix.lower() not in (".html", ".htm") or path.is_dir():
        raise argparse.ArgumentTypeError(f"{text!r} is not the name of an .html file")
    return path


def verify_with_page(
    args: argparse.Namespace, source: Text | list[Text], claims: Text, **options: Any
) -> Sequence["Verdict"]:
    from lambda_nli.checking.reviewing.answers import verify_for_review

    with _written_page(args, *(source if isinstance(source, list) else [source]), claims) as page:
        page.add(answer := verify_for_review(source, claims, **options))
    return answer.verdicts


@contextmanager
def also_on_page(
    args: argparse.Namespace, output: Path | None
) -> Iterator[Callable[["CheckedRecord"], None]]:
    """Yields a function that takes each record of the log."""
    if args.page is None:
        yield lambda record: None
    else:
        with _written_page(args, Path(args.input), output) as page:
            yield page.add_record


@contextmanager
def _written_page(
    args: argparse.Namespace, subject: Text, *others: Text | None
) -> Iterator["ReviewPage"]:
    """It is titled after `subject`. A place that cannot be written is found before the work."""
    from lambda_nli.checking.reviewing.page import ReviewPage
    from lambda_nli.files.atomic import atomic_file

    for path in (each.expanduser() for each in (subject, *others) if isinstance(each, Path)):
        if args.page.resolve() == path.resolve():
            raise LambdaNliError(f"the page would replace {path}; choose another name")
        if args.page.resolve().is_relative_to(path.resolve()):
            raise LambdaNliError(f"the page would be read as a source, in {path}; put it elsewhere")
    is_file = isinstance(subject, Path) and subject != Path("-")
    title = Path(os.path.abspath(subject)).name if is_file else "Verdicts"
    page = ReviewPage(title, Path(args.model).name, args.threshold)
    with atomic_file(args.page) as draft:
        yield page
        draft.write_text(page.html(), encoding="utf-8", newline="\n")
    print_message(f"Wrote {args.page}")
