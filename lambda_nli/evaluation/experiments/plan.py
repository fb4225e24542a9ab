"""Which runs of a grid are left to do, and how long they should take."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import mean

from lambda_nli.evaluation.experiments.grid import Grid, Run
from lambda_nli.evaluation.experiments.results import GridFolder, Result


def left_to_do(
    grid: Grid, chosen: Sequence[Run], folder: GridFolder, results: Mapping[str, Result]
) -> list[Run]:
    """The chosen runs that have no result, after any whose models they need and do not have."""
    names = {run.name for run in chosen if run.name not in results}
    for run in reversed(grid.runs):
        if run.name in names:
            names.update(name for name in run.needs if not folder.is_trained(name))
    return [run for run in grid.runs if run.name in names]


def estimate(grid: Grid, runs: Sequence[Run], results: Mapping[str, Result]) -> float | None:
    """In seconds: the grid's own `minutes`, scaled by how the finished runs kept to theirs."""
    times = [(run, results[run.name]["time"]) for run in grid.runs if run.name in results]
    timed = [(run.minutes, t["seconds"]) for run, t in times if t["seconds"] and not t["resumed"]]
    hinted = [(minutes, seconds) for minutes, seconds in timed if minutes]
    pace = sum(s for _, s in hinted) / sum(m for m, _ in hinted) if hinted else 60
    if not timed and not all(run.minutes for run in runs):
        return None
    return sum(run.minutes * pace if run.minutes else mean(s for _, s in timed) for run in runs)


def describe(
    grid: Grid,
    chosen: Sequence[Run],
    to_do: Sequence[Run],
    folder: GridFolder,
    results: Mapping[str, Result],
) -> Iterator[str]:
    width = max(len(run.name) for run in grid.runs)
    for run in to_do:
        state = "to resume" if (folder.runs / run.name).exists() else "to run"
        seconds = estimate(grid, [run], results)
        takes = "" if seconds is None else f", {duration(seconds)}"
        yield f"  {run.name:{width}}  {state}{takes}"
    finished = sum(run.name in results for run in chosen)
    summary = f"{len(to_do)} to do and {finished} finished, of the grid's {len(grid.runs)} runs."
    if not to_do:
        yield summary
    elif (total := estimate(grid, to_do, results)) is None:
        yield f"{summary} The first to finish will give an estimate."
    else:
        yield f"{summary} Estimate: {duration(total)}."


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
