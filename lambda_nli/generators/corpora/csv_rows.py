"""Rows of the corpora that are published as CSV, none of which has a cell that spans lines."""

import csv
from collections.abc import Iterable, Iterator

from lambda_nli.errors import InputError


def csv_rows(
    name: str, lines: Iterable[str], delimiter: str, lines_before: int
) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with its line."""
    reader = csv.reader(lines, delimiter=delimiter)
    number = lines_before + 1
    try:
        for row in reader:
            if lines_before + reader.line_num > number:
                raise csv.Error("a quote mark is unmatched, and would swallow the rows after it")
            if "".join(row).strip():
                yield number, row
            number += 1
    except csv.Error as error:
        raise InputError(name, number, f"malformed CSV: {error}") from None
