"""Where a command that answers a file's rows writes them, and how it shows its progress."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from lambda_nli.cli.printing import print_json
from lambda_nli.files.full_disk import writing

if TYPE_CHECKING:
    from lambda_nli.data.row_writers import WriteRow

_SECONDS_BETWEEN_LOGGED_PROGRESS = 10

Item = TypeVar("Item")


def output_path(argument: str | None) -> Path | None:
    """None is standard output."""
    return None if argument is None or argument == "-" else Path(argument).expanduser()


@contextmanager
def rows_to(target: Path | None) -> Iterator["WriteRow"]:
    from lambda_nli.data.row_writers import write_rows

    if target is None:
        with writing("standard output"):
            yield print_json
            sys.stdout.flush()
    else:
        with write_rows(target) as write:
            yield write


@contextmanager
def progress(
    items: Iterable[Item],
    unit: str,
    target: Path | None,
    total: int | None = None,
    initial: int = 0,
) -> Iterator[Iterable[Item]]:
    from tqdm import tqdm

    with tqdm(
        items,
        desc="checked",
        total=total,
        initial=initial,
        unit=f" {unit}",
        delay=1,
        leave=False,
        smoothing=0,  # answers come a chunk at a time, so only the mean rate means anything
        mininterval=0.2 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_PROGRESS,
        disable=target is None and sys.stdout.isatty(),  # the answers are the progress
    ) as shown:
        yield shown
