"""A labelled table of numbers that are shown as shades."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lambda_nli.pages.colours import LIGHT

STEPS = len(LIGHT.heat)
_MOST_WITH_FIGURES = 28  # rows or columns
_LONGEST_LABEL = 18
_LONGEST_LEVEL_LABEL = 4


@dataclass(frozen=True)
class Axis:
    labels: Sequence[str]
    marked: frozenset[int] = frozenset()

    @cached_property
    def short_labels(self) -> list[str]:
        return [
            label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
            for label in self.labels
        ]


@dataclass(frozen=True, eq=False)
class HeatMap:
    title: str
    note: str
    rows: Axis
    columns: Axis
    values: NDArray[np.floating]  # (rows, columns)
    by_square_root: bool = False  # so that a few large values do not wash out the rest

    @cached_property
    def scale(self) -> tuple[float, float]:
        return float(self.values.min()), float(self.values.max())

    @cached_property
    def is_dense(self) -> bool:
        """Whether the cells are too many to show their figures."""
        return max(self.values.shape) > _MOST_WITH_FIGURES

    @cached_property
    def is_upright(self) -> bool:
        """Whether the columns' labels are turned on end."""
        return self.is_dense or max(map(len, self.columns.labels)) > _LONGEST_LEVEL_LABEL

    @cached_property
    def steps(self) -> NDArray[np.int_]:
        """Each value's shade, from 0 to STEPS - 1."""
        low, high = self.scale
        shares = (self.values - low) / (high - low or 1)
        shades = STEPS * (np.sqrt(shares) if self.by_square_root else shares)
        return np.minimum(shades.astype(int), STEPS - 1)

    def figure(self, value: float) -> str:
        """About three digits for the largest value, and as many decimals for the rest."""
        largest = max(map(abs, self.scale))
        text = f"{value:.{0 if largest >= 100 else 1 if largest >= 2 else 2}f}"
        return "0" if float(text) == 0 else text.replace("-", "−")
