"""A grid: the runs of one experiment, and the tables and plots to make of them."""

from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError, model_validator

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.experiments import layouts


class Run(layouts.Spec):
    name: layouts.FileName
    config: dict[str, Any]
    scored_on: dict[str, Any]
    needs: list[str] = []
    examples: list[Annotated[list[str], Field(min_length=2, max_length=2)]] = []
    trained: bool = True
    minutes: Annotated[float, Field(gt=0)] | None = None

    def definition(self) -> dict[str, Any]:
        """All that decides the result."""
        return self.model_dump(include={"config", "scored_on", "examples", "trained"})

    @model_validator(mode="after")
    def _train_is_not_a_title(self) -> "Run":
        if "train" in self.scored_on:
            raise ValueError('"train" is the score kept in training; give the data another title')
        return self


class Grid(layouts.Spec):
    runs: Annotated[list[Run], Field(min_length=1)]
    tables: list[layouts.TableLayout] = []
    plots: list[layouts.Plot] = []
    lambda_maps: list[layouts.Maps] = []

    def chosen(self, patterns: Sequence[str] = (), shard: tuple[int, int] = (1, 1)) -> list[Run]:
        """A shard is every Nth of the runs that match."""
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

    @model_validator(mode="after")
    def _names_differ(self) -> "Grid":
        for named in (self.runs, self.tables, self.plots + self.lambda_maps):
            for name, count in Counter(each.name for each in named).items():
                if count > 1:
                    raise ValueError(f"the name {name!r} is used twice")
        return self

    @model_validator(mode="after")
    def _references_hold(self) -> "Grid":
        runs: dict[str, Run] = {}
        for run in self.runs:
            if late := [name for name in run.needs if not (name in runs and runs[name].trained)]:
                raise ValueError(f"{run.name} needs {late[0]}, which must be a run before it")
            runs[run.name] = run
        for use in layouts.uses_of_runs([self.tables, self.plots, self.lambda_maps]):
            for name in use.runs:
                if name not in runs:
                    raise ValueError(f"a table or plot uses {name!r}, which is not a run")
                _check_use(use, runs[name])
        return self


def _check_use(use: layouts.OfRuns, run: Run) -> None:
    titles = [*run.scored_on, *["train"] * run.trained]
    if isinstance(use, layouts.Score) and use.on not in titles:
        raise ValueError(f"{run.name} is not scored on {use.on!r}")
    if isinstance(use, layouts.Example) and use.example >= len(run.examples):
        raise ValueError(f"{run.name} has no example {use.example}")


def load_grid(path: Path) -> Grid:
    from allennlp.common import Params

    try:
        return Grid.model_validate(Params.from_file(path).params)
    except ValidationError as faults:
        first = faults.errors()[0]
        place, cause = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
        raise InputError(path, None, f"{place}: {cause}" if place else cause) from None
