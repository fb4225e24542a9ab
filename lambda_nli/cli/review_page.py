"""`lambda-nli verify --page`, for one document and for a log alike."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from lambda_nli.errors import LambdaNliError

if TYPE_CHECKING:
    from lambda_nli.checking.reviewing.page import ReviewPage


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


def start_page(args: argparse.Namespace, subject: str | Path, *others: object) -> "ReviewPage":
    """The page is titled after `subject`, and may replace neither it nor the command's `others`."""
    from lambda_nli.checking.reviewing.page import ReviewPage

    for path in (each.expanduser() for each in (subject, *others) if isinstance(each, Path)):
        if args.page.resolve() == path.resolve():
            raise LambdaNliError(f"the page would replace {path}; choose another name")
        if args.page.resolve().is_relative_to(path.resolve()):
            raise LambdaNliError(f"the page would be read as a source, in {path}; put it elsewhere")
    is_file = isinstance(subject, Path) and subject != Path("-")
    title = os.path.basename(os.path.abspath(subject)) if is_file else "Verdicts"
    return ReviewPage(title, Path(args.model).name, args.threshold)
