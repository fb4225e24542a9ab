"""Trades misses against false alarms, and chooses a threshold for a stated rate of the latter."""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from lambda_nli.evaluation.intervals import share_of
from lambda_nli.evaluation.scoring.report import OperatingPoint, Recommendation, Tuning

DEFAULT_FALSE_ALARMS = 0.1
FOLDS = 10
FEWEST_UNSUPPORTED = 10

# A threshold that rests on fewer false alarms than this is mostly chance.
_FEWEST_FALSE_ALARMS = 5
_MOST_POINTS = 200
_DECIMALS = 6  # those of a kept score

Scores = NDArray[np.float64]


def fewest_supported(rate: float) -> int:
    return ceil(round(_FEWEST_FALSE_ALARMS / min(rate, 1 - rate), 6))


def tune(
    scores: Scores, is_supported: NDArray[np.bool_], documents: NDArray[np.generic], rate: float
) -> Tuning:
    """There must be rows of both labels."""
    true, false = scores[is_supported], scores[~is_supported]
    has_enough = len(true) >= fewest_supported(rate) and len(false) >= FEWEST_UNSUPPORTED
    recommended = None
    if has_enough and (threshold := _highest_threshold(true, rate)):
        passed = _passed_when_held_out(scores, is_supported, documents, rate)
        recommended = Recommendation(
            _shortened(threshold, scores),
            share_of(~passed[is_supported], documents[is_supported]).estimate(),
            share_of(passed[~is_supported], documents[~is_supported]).estimate(),
        )
    return Tuning(rate, has_enough, recommended, _curve(true, false))


def _highest_threshold(true: Scores, rate: float) -> float:
    """The conformal quantile: a new row falls below the k-th of n with chance k / (n + 1).

    0, which passes everything, where no higher one keeps to the rate.
    """
    rank = floor(round(rate * (len(true) + 1), 6))
    return float(np.sort(true)[rank - 1]) if rank else 0.0


def _passed_when_held_out(
    scores: Scores, is_supported: NDArray[np.bool_], documents: NDArray[np.generic], rate: float
) -> NDArray[np.bool_]:
    """Each row meets a threshold that was chosen without it, and if possible its document."""
    distinct, numbers = np.unique(documents, return_inverse=True)
    folds = (numbers if len(distinct) >= FOLDS else np.arange(len(scores))) % FOLDS
    thresholds = [
        _highest_threshold(scores[is_supported & (folds != n)], rate) for n in range(FOLDS)
    ]
    return scores >= np.array(thresholds)[folds]


def _shortened(threshold: float, scores: Scores) -> float:
    """Just below it, with the fewest decimals that pass the same rows.

    Below, since a kept score may have been rounded up.
    """
    below = scores[scores < threshold].max(initial=0)
    for decimals in range(2, _DECIMALS + 1):
        steps = ceil(round(threshold * 10**decimals, _DECIMALS)) - 1
        if (shorter := steps / 10**decimals) > below:
            return shorter
    return round(threshold - 0.5 / 10**_DECIMALS, _DECIMALS + 1)


def _curve(true: Scores, false: Scores) -> tuple[OperatingPoint, ...]:
    thresholds = np.unique(np.concatenate([true, false]))
    spread = np.linspace(0, len(thresholds) - 1, _MOST_POINTS).round().astype(int)
    thresholds = thresholds[np.unique(spread)]
    alarms, caught = (np.sort(side).searchsorted(thresholds) / len(side) for side in (true, false))
    points = np.column_stack([thresholds, alarms.round(4), (1 - caught).round(4)])
    return tuple(OperatingPoint(*point) for point in points.tolist())
