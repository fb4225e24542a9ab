"""Figures with 95% intervals, for rows that come several to a sentence or a document."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lambda_nli.data.intervals import wilson_interval

_DECIMALS = 4
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A share from 0 to 1, or the difference of two, with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Measurement:
    """A share, with each row's part in its sampling error, so that shares can be combined.

    Rows of one group tend to agree, so their parts are added up before they are squared.
    """

    value: float
    influences: NDArray[np.float64]
    groups: NDArray[np.generic]
    count: float
    """The rows that it would be worth if they were independent."""

    def estimate(self) -> Estimate:
        """Wilson's interval for the effective number of rows (Kish's design effect)."""
        count, spread = self.count, self.value * (1 - self.value)
        variance = _variance(self.influences, self.groups)
        if round(spread, 12) > 0 and variance > 0:
            count = min(count, spread / variance)
        return _rounded(self.value, *wilson_interval(self.value, count))

    def minus(self, other: "Measurement") -> Estimate:
        """The paired difference from the same figure of another model, on the same rows."""
        difference = self.value - other.value
        influences = self.influences - other.influences
        variance = max(_variance(influences, self.groups), float(influences @ influences))
        # Half a disagreement each way (Agresti and Min) keeps a small sample from looking exact.
        reach = _Z * sqrt(variance + self.count**-2)
        return _rounded(difference, max(difference - reach, -1.0), min(difference + reach, 1.0))


def share_of(
    outcomes: ArrayLike, groups: ArrayLike, weights: ArrayLike | None = None
) -> Measurement:
    values = np.asarray(outcomes, float)
    shares = np.ones_like(values) if weights is None else np.asarray(weights, float)
    shares = shares / shares.sum()
    share = min(float(shares @ values), 1.0)
    count = 1 / float(shares @ shares)
    return Measurement(share, shares * (values - share), np.asarray(groups), count)


def estimate(outcomes: ArrayLike, weights: ArrayLike, groups: ArrayLike) -> Estimate:
    return share_of(outcomes, groups, weights).estimate()


def mean_of(parts: Sequence[Measurement]) -> Measurement:
    """Each part counts alike, however many rows it has."""
    return Measurement(
        fmean(part.value for part in parts),
        np.concatenate([part.influences for part in parts]) / len(parts),
        np.concatenate([part.groups for part in parts]),
        len(parts) ** 2 / sum(1 / part.count for part in parts),
    )


def mean_of_independent(parts: Sequence[Estimate]) -> Estimate:
    """The mean of shares of different rows, with Newcombe's square-and-add interval."""
    mean = fmean(part.value for part in parts)
    below = hypot(*(part.value - part.low for part in parts)) / len(parts)
    above = hypot(*(part.high - part.value for part in parts)) / len(parts)
    return _rounded(mean, mean - below, mean + above)


def roc_auc(
    scores: NDArray[np.float64], is_true: NDArray[np.bool_], groups: NDArray[np.generic]
) -> Measurement:
    """How often a true row outscores a false one, with DeLong's variance. A tie counts half."""
    true, false = scores[is_true], scores[~is_true]
    wins = share_of(_share_below(true, false), groups[is_true])
    losses = share_of(1 - _share_below(false, true), groups[~is_true])
    return Measurement(
        wins.value,
        np.concatenate([wins.influences, losses.influences]),
        np.concatenate([wins.groups, losses.groups]),
        mean_of([wins, losses]).count,
    )


def _share_below(scores: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.float64]:
    ordered = np.sort(others)
    below, up_to = ordered.searchsorted(scores, "left"), ordered.searchsorted(scores, "right")
    return (below + up_to) / (2 * len(ordered))


def _variance(influences: NDArray[np.float64], groups: NDArray[np.generic]) -> float:
    _, group_of = np.unique(groups, return_inverse=True)
    return float((np.bincount(group_of, influences) ** 2).sum())


def _rounded(*figures: float) -> Estimate:
    return Estimate(*(round(each, _DECIMALS) + 0.0 for each in figures))  # + 0.0 undoes a -0.0
