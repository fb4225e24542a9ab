"""Answers the rows of a pair file, and joins each answer to its row."""

import logging
from collections.abc import Iterator
from itertools import tee

from lambda_nli.checking.model import TOO_LONG, NliModel
from lambda_nli.data.joined_rows import Row, joined
from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import InputError
from lambda_nli.runtime.engine import TextPair

logger = logging.getLogger(__name__)


def answer_rows(model: NliModel, file: PairFile, *, skip_bad: bool = False) -> Iterator[Row]:
    """Each row with `label`, `probabilities` and `mismatches` added, in the file's order."""
    rows, ahead = tee(_rows_that_fit(model, file, skip_bad))
    results = model.stream(_texts(row, file) for row in ahead)
    for result, row in zip(results, rows, strict=True):
        yield joined(_with_gold_label(row, file), result.to_json())


def _rows_that_fit(model: NliModel, file: PairFile, skip_bad: bool) -> Iterator[Row]:
    for pair, row in file.with_rows():
        if model.fits(pair.premise, pair.hypothesis):
            yield row
        elif skip_bad:
            logger.warning("%s, line %d: skipped, since %s", file.name, pair.line, TOO_LONG)
        else:
            raise InputError(file.name, pair.line, TOO_LONG)


def _texts(row: Row, file: PairFile) -> TextPair:
    """The row's own strings, not the pair's tidied ones, so that offsets refer to the output."""
    columns = file.columns_of(row)
    return row[columns.premise], row[columns.hypothesis]


def _with_gold_label(row: Row, file: PairFile) -> Row:
    """Copies a stated label column to where other commands look, before the answer's `label`."""
    column = file.stated.label and file.columns_of(row).label
    return {**row, "gold_label": row[column]} if column and "gold_label" not in row else row
