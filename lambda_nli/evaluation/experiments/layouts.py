"""How a grid asks for its tables and plots. All is checked before any run starts."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, model_validator

FileName = Annotated[str, Field(pattern=r"^\w[\w.+-]*$")]
RunNames = Annotated[list[str], Field(min_length=1)]
FourShares = Annotated[list[float], Field(min_length=4, max_length=4)]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class OfRuns(Spec):
    runs: RunNames


class Score(OfRuns):
    on: str
    metric: str = "accuracy"
    spread: bool = True
    published: float | None = None


class Size(OfRuns):
    size: Literal["train", "dev"]


class Example(OfRuns):
    example: Annotated[int, Field(ge=0)]


class ScorePoint(Score):
    x: float


class GivenPoint(Spec):
    x: float
    y: float


class RunMap(OfRuns):
    title: str
    stage: Literal["initial", "learnt"]


class GivenMap(Spec):
    title: str
    values: Annotated[list[FourShares], Field(min_length=4, max_length=4)]


def _told_apart_by(*keys: str, otherwise: str) -> Discriminator:
    """So that a fault is reported against the one form that was meant, and not against all."""

    def form(written: Any) -> str:
        if not isinstance(written, dict):
            return "list" if isinstance(written, list) else "text"
        return next((key for key in keys if key in written), otherwise)

    return Discriminator(form)


Cell = Annotated[
    Annotated[str, Tag("text")]
    | Annotated[Score, Tag("score")]
    | Annotated[Size, Tag("size")]
    | Annotated[Example, Tag("example")]
    | Annotated[list[Score], Tag("list")],
    _told_apart_by("size", "example", otherwise="score"),
]
Point = Annotated[
    Annotated[ScorePoint, Tag("score")] | Annotated[GivenPoint, Tag("y")],
    _told_apart_by("y", otherwise="score"),
]
Map = Annotated[
    Annotated[RunMap, Tag("run")] | Annotated[GivenMap, Tag("values")],
    _told_apart_by("values", otherwise="run"),
]


class TableLayout(Spec):
    name: FileName
    columns: list[str]
    rows: list[list[Cell]]

    @model_validator(mode="after")
    def _rows_fit(self) -> "TableLayout":
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"each row must have {len(self.columns)} cells, one for each column")
        return self


class Line(Spec):
    title: str
    points: list[Point]


class Panel(Spec):
    title: str
    lines: Annotated[list[Line], Field(min_length=1)]


class Plot(Spec):
    name: FileName
    x_label: str
    y_label: str
    log_x: bool = False
    panels: Annotated[list[Panel], Field(min_length=1)]


class Maps(Spec):
    name: FileName
    rows: Annotated[list[Annotated[list[Map], Field(min_length=1)]], Field(min_length=1)]


def uses_of_runs(part: object) -> Iterator[OfRuns]:
    if isinstance(part, OfRuns):
        yield part
    elif isinstance(part, Spec | list):
        for child in part if isinstance(part, list) else dict(part).values():
            yield from uses_of_runs(child)
