"""A grid: the runs of one experiment, and the tables and plots to make of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeVar

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.locations import bundled_dir

Spec = Mapping[str, Any]
Shape = TypeVar("Shape", "Run", "Grid")

_FILE_NAME = re.compile(r"\w[\w.+-]*")


@dataclass(frozen=True)
class Run:
    name: str
    config: Spec
    scored_on: Spec
    needs: Sequence[str] = ()
    examples: Sequence[Sequence[str]] = ()
    trained: bool = True
    minutes: float | None = None

    def definition(self) -> dict[str, Any]:
        """All that decides the result."""
        return {
            "config": self.config,
            "scored_on": self.scored_on,
            "examples": list(self.examples),
            "trained": self.trained,
        }


@dataclass(frozen=True)
class Grid:
    runs: Sequence[Run]
    tables: Sequence[Spec] = field(default_factory=list)
    plots: Sequence[Spec] = field(default_factory=list)
    lambda_maps: Sequence[Spec] = field(default_factory=list)

    def chosen(self, patterns: Sequence[str] = (), shard: tuple[int, int] = (1, 1)) -> list[Run]:
        """Every Nth of the runs that match, so that each shard gets some of each model."""
        for pattern in patterns:
            if not any(fnmatchcase(run.name, pattern) for run in self.runs):
                raise LambdaNliError(f"no run matches {pattern!r}; --plan lists them")
        matching = [
            run
            for run in self.runs
            if not patterns or any(fnmatchcase(run.name, pattern) for pattern in patterns)
        ]
        number, count = shard
        return matching[number - 1 :: count]


def grid_names() -> list[str]:
    return sorted(path.stem for path in _grids_folder().glob("*.jsonnet"))


def find_grid(name: str) -> Path:
    if name in grid_names():
        return _grids_folder() / f"{name}.jsonnet"
    if not Path(name).is_file():
        raise LambdaNliError(
            f"no grid is named {name!r}; choose from {', '.join(grid_names())}, or give a file"
        )
    return Path(name)


def load_grid(path: Path) -> Grid:
    from allennlp.common import Params

    written = Params.from_file(path).params
    try:
        if isinstance(written, dict) and isinstance(written.get("runs"), list):
            written["runs"] = [_build(Run, run) for run in written["runs"]]
        grid = _build(Grid, written)
        _check_references(grid)
    except LambdaNliError as error:
        raise InputError(path, None, str(error)) from None
    return grid


def _grids_folder() -> Path:
    return bundled_dir("training_configs") / "grids"


def _build(shape: type[Shape], written: Any) -> Shape:
    known = [each.name for each in fields(shape)]
    required = [
        each.name for each in fields(shape) if each.default is each.default_factory is MISSING
    ]
    if not isinstance(written, dict) or not set(required) <= set(written) <= set(known):
        found = f"has {', '.join(written)}" if isinstance(written, dict) else "is no object"
        raise LambdaNliError(
            f"a {shape.__name__.lower()} needs {', '.join(required)} and may have "
            f"{', '.join(known[len(required) :])}; this one {found}"
        )
    return shape(**written)


def _check_references(grid: Grid) -> None:
    """A slip in a table must not wait for hours of training to show."""
    if not isinstance(grid.runs, list) or not grid.runs:
        raise LambdaNliError("runs must be a list of one or more runs")
    outputs = [*grid.tables, *grid.plots, *grid.lambda_maps]
    _check_names([run.name for run in grid.runs])
    _check_names([output.get("name") for output in outputs])
    runs: dict[str, Run] = {}
    for run in grid.runs:
        if late := set(run.needs) - set(runs):
            raise LambdaNliError(f"{run.name} needs {min(late)}, which must be listed before it")
        runs[run.name] = run
    for figure in _figures(outputs):
        for name in figure["runs"]:
            if name not in runs:
                raise LambdaNliError(f"a table or plot uses {name!r}, which is not a run")
            if figure.get("on", "train") not in ("train", *runs[name].scored_on):
                raise LambdaNliError(f"{name} is not scored on {figure['on']!r}")


def _check_names(names: Sequence[Any]) -> None:
    for name in names:
        if not (isinstance(name, str) and _FILE_NAME.fullmatch(name)):
            raise LambdaNliError(f"the name {name!r} will not do for a file")
        if names.count(name) > 1:
            raise LambdaNliError(f"the name {name!r} is used twice")


def _figures(part: Any) -> Iterator[Spec]:
    if isinstance(part, dict) and "runs" in part:
        yield part
    elif isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from _figures(child)
