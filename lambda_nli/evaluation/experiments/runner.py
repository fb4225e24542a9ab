"""Works through a grid's runs, one process each."""

import multiprocessing
import os
import pkgutil
import time
from collections.abc import Callable, Sequence
from multiprocessing.context import ForkServerContext, SpawnContext

from filelock import FileLock, Timeout

import lambda_nli
from lambda_nli.evaluation.experiments import plan
from lambda_nli.evaluation.experiments.grid import Grid, Run
from lambda_nli.evaluation.experiments.results import GridFolder, Result

Say = Callable[[str], None]


def finished_results(grid: Grid, folder: GridFolder) -> dict[str, Result]:
    return {run.name: result for run in grid.runs if (result := folder.result_of(run))}


def run_all(
    grid: Grid, to_do: Sequence[Run], folder: GridFolder, packages: Sequence[str], say: Say
) -> dict[str, str]:
    """Gives the reason for each run that failed."""
    failures: dict[str, str] = {}
    folder.runs.mkdir(parents=True, exist_ok=True)
    for number, run in enumerate(to_do, 1):
        left = plan.estimate(grid, to_do[number - 1 :], finished_results(grid, folder))
        remaining = "" if left is None else f"; about {plan.duration(left)} left in all"
        say(f"[{number}/{len(to_do)}] {run.name} (log: {folder.log_of(run)}){remaining}")
        started = time.monotonic()
        if lacking := [name for name in run.needs if name in failures]:
            reason: str | None = f"it needs {lacking[0]}, which failed"
        else:
            reason = _run_once(run, folder, packages, say)
        if reason:
            failures[run.name] = reason
        took = plan.duration(time.monotonic() - started)
        say(f"  failed: {reason}" if reason else f"  finished in {took}")
    return failures


def _run_once(run: Run, folder: GridFolder, packages: Sequence[str], say: Say) -> str | None:
    """Shards may share a folder, and two of them may need the same run."""
    lock = FileLock(folder.runs / f".{run.name}.lock")
    try:
        held = lock.acquire(timeout=0)
    except Timeout:
        say("  waiting for another process that is running it")
        held = lock.acquire()
    with held:
        is_done = folder.result_of(run) and (folder.is_trained(run.name) or not run.trained)
        return None if is_done else _in_own_process(run, folder, packages)


def _in_own_process(run: Run, folder: GridFolder, packages: Sequence[str]) -> str | None:
    from lambda_nli.evaluation.experiments.worker import work

    context = _process_context()
    reasons, failure = context.Pipe(duplex=False)
    arguments = (run, folder, ["lambda_nli", *packages], dict(os.environ), failure)
    process = context.Process(target=work, args=arguments)
    process.start()
    try:
        process.join()
    finally:
        process.kill()
    if not (status := process.exitcode):
        return None
    if reasons.poll():
        return str(reasons.recv())
    return f"killed by signal {-status}" if status < 0 else f"it ended with status {status}"


def _process_context() -> ForkServerContext | SpawnContext:
    """A fork server imports AllenNLP once for all runs. A plain fork would break CUDA."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    modules = pkgutil.walk_packages(lambda_nli.__path__, "lambda_nli.")
    context.set_forkserver_preload([module.name for module in modules])
    return context
