"""Where batches are checked: in this process, or in one more for each core."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import partial

from lambda_nli.checking.evidence import ModelOrName, opened
from lambda_nli.checking.logs.batches import BatchChecker
from lambda_nli.checking.logs.records import Outcome
from lambda_nli.data.answer_logs import Exchange
from lambda_nli.errors import LambdaNliError

# It takes a batch, and gives a function that waits for the batch's outcomes.
Submit = Callable[[Sequence[Exchange]], Callable[[], list[Outcome]]]

_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

_checker: BatchChecker  # a worker's own


@contextmanager
def checking_in(processes: int, model: ModelOrName, threshold: float) -> Iterator[Submit]:
    if processes == 1:
        checker = BatchChecker(opened(model), threshold)
        yield lambda batch: partial(checker.check, batch)
        return
    # Unlike multiprocessing, loky neither forks nor runs the caller's script again.
    from joblib.externals.loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        processes,
        initializer=_start,
        initargs=(model, threshold, os.getpid()),
        env=dict.fromkeys(_THREAD_LIMITS, "1"),
    )
    try:
        yield lambda batch: pool.submit(_check, batch).result
    except BrokenExecutor as error:
        cause = "a worker process died, perhaps for lack of memory; try fewer --workers"
        raise LambdaNliError(cause) from error
    finally:
        pool.shutdown(kill_workers=True)


def _start(model: ModelOrName, threshold: float, parent: int) -> None:
    global _checker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports it
    threading.Thread(target=_end_after, args=[parent], daemon=True).start()
    _checker = BatchChecker(opened(model), threshold)


def _end_after(parent: int) -> None:
    """The workers of a killed command would wait for ever."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _check(batch: Sequence[Exchange]) -> list[Outcome]:
    return _checker.check(batch)
