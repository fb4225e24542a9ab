"""Streams a log through the checker, in order and in constant memory."""

import json
import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from more_itertools import constrained_batches, peekable

from lambda_nli.checking.code_digest import code_digest
from lambda_nli.checking.evidence import ModelOrName, opened
from lambda_nli.checking.loading import load_model
from lambda_nli.checking.logs.kept_verdicts import KeptVerdicts, keeping
from lambda_nli.checking.logs.records import CheckedRecord, Outcome
from lambda_nli.checking.logs.workers import checking_in
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.verdicts import DEFAULT_THRESHOLD
from lambda_nli.checking.verification import refuse_bad_threshold
from lambda_nli.data.answer_logs import AnswerLog, Log, LoggedRow
from lambda_nli.environment import default_threads
from lambda_nli.errors import LambdaNliError

logger = logging.getLogger(__name__)

_RECORDS_PER_BATCH = 8
_CHARS_PER_BATCH = 200_000
# Starting a process costs about as much as this much checking.
_BATCHES_WORTH_A_PROCESS = 4
# Enough that one slow batch leaves no worker idle.
_BATCHES_AHEAD_PER_PROCESS = 4
_SKIPPING = "To report such records and go on, use --skip-bad (skip_bad=True in Python)"


def verify_log(
    log: Log,
    *,
    model: ModelOrName = "accurate",
    threshold: float = DEFAULT_THRESHOLD,
    workers: int | None = None,
    skip_bad: bool = False,
    source_column: str | None = None,
    answer_column: str | None = None,
    question_column: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[CheckedRecord]:
    """Each record of a file, or of any iterable of dicts, with its verdicts, in order.

    `workers` is the number of cores to use: by default all, or for a model that is already
    loaded, this process and that model's own threads.
    """
    rows = AnswerLog(
        log,
        source_column=source_column,
        answer_column=answer_column,
        question_column=question_column,
        encoding=encoding,
        sheet=sheet,
    )
    return LogChecker(model, threshold, workers).check(rows, skip_bad=skip_bad)


class LogChecker:
    def __init__(self, model: ModelOrName, threshold: float, workers: int | None) -> None:
        refuse_bad_threshold(threshold)
        if workers is not None and not (isinstance(workers, int) and workers > 0):
            raise LambdaNliError(f"workers must be a whole number above 0, not {workers!r}")
        self._threshold = threshold
        self._given = model
        if isinstance(model, NliModel):
            self._model, cores = opened(model), workers or 1
        else:
            self._model = opened(load_model(model, workers) if workers else model)
            cores = workers or default_threads()
        # Around a word model, most of the work is Python's. A transformer's threads keep every
        # core busy, with one copy of its weights.
        self._processes = cores if self._model.is_word_model else 1

    def keeping_beside(self, output: Path) -> AbstractContextManager[KeptVerdicts]:
        settings = [code_digest(), self._model.fingerprint, self._threshold]
        return keeping(output, json.dumps(settings))

    def check(
        self, log: AnswerLog, *, skip_bad: bool = False, kept: KeptVerdicts | None = None
    ) -> Generator[CheckedRecord, None, None]:
        for row, outcome in self._outcomes(log, kept):
            texts = row.exchange._asdict() if row.exchange else {}
            if not isinstance(outcome, str):
                yield CheckedRecord(row.columns, row.line, **texts, verdicts=outcome)
            elif skip_bad:
                logger.warning("%s", log.error_at(row.line, f"skipped, since {outcome}"))
                yield CheckedRecord(row.columns, row.line, **texts, skipped=outcome)
            else:
                raise bad_record(log, row.line, outcome)

    def _outcomes(
        self, log: AnswerLog, kept: KeptVerdicts | None
    ) -> Iterator[tuple[LoggedRow, Outcome]]:
        rows = peekable(log)
        if kept:
            yield from _recalled(rows, kept)
        for batch, outcomes in self._checked_batches(rows):
            of_sound_rows = iter(outcomes)
            for row in batch:
                outcome = next(of_sound_rows) if row.exchange else str(row.fault)
                if kept and row.exchange:
                    kept.add(row.exchange, outcome)
                yield row, outcome

    def _checked_batches(
        self, rows: Iterable[LoggedRow]
    ) -> Iterator[tuple[Sequence[LoggedRow], list[Outcome]]]:
        batches = peekable(
            constrained_batches(
                rows, _CHARS_PER_BATCH, _RECORDS_PER_BATCH, get_len=_size, strict=False
            )
        )
        processes = self._processes
        if processes > 1:
            in_sight = len(batches[: processes * _BATCHES_WORTH_A_PROCESS])
            processes = max(1, in_sight // _BATCHES_WORTH_A_PROCESS)
        ahead = processes * _BATCHES_AHEAD_PER_PROCESS if processes > 1 else 0
        waiting: deque[tuple[Sequence[LoggedRow], Callable[[], list[Outcome]]]] = deque()
        # A worker opens a named model anew, with one thread.
        model = self._given if processes > 1 else self._model
        with checking_in(processes, model, self._threshold) as submit:
            for batch in batches:
                waiting.append((batch, submit([row.exchange for row in batch if row.exchange])))
                if len(waiting) > ahead:
                    oldest, outcomes = waiting.popleft()
                    yield oldest, outcomes()
            yield from ((batch, outcomes()) for batch, outcomes in waiting)


def bad_record(log: AnswerLog, line: int, cause: str) -> LambdaNliError:
    return log.error_at(line, f"{cause}. {_SKIPPING}")


def _recalled(
    rows: "peekable[LoggedRow]", kept: KeptVerdicts
) -> Iterator[tuple[LoggedRow, Outcome]]:
    count = 0
    while row := rows.peek(None):
        outcome = kept.recall(row.exchange) if row.exchange else row.fault
        if outcome is None:
            break
        count += row.exchange is not None
        yield next(rows), outcome
    if count:
        logger.info("resumed: %s records were checked by an earlier run", f"{count:,}")


def _size(row: LoggedRow) -> int:
    source, answer, _ = row.exchange or ("", "", None)
    size = len(answer) + (len(source) if isinstance(source, str) else sum(map(len, source)))
    return min(size, _CHARS_PER_BATCH)
