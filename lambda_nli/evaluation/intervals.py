"""A share and its 95% interval, for pairs that come several to a sentence."""

import numpy as np
from numpy.typing import ArrayLike

from lambda_nli.data.intervals import wilson_interval
from lambda_nli.evaluation.auditing.report import Estimate

_DECIMALS = 4


def estimate(outcomes: ArrayLike, weights: ArrayLike, groups: ArrayLike) -> Estimate:
    """Wilson's interval for a weighted share of true outcomes.

    Outcomes in one group tend to agree, so they are worth fewer independent ones. The interval is
    for that effective number (Kish's design effect), which never exceeds the real one.
    """
    values, shares = np.asarray(outcomes, float), np.asarray(weights, float)
    shares = shares / shares.sum()
    share = min(float(shares @ values), 1.0)
    count = 1 / float(shares @ shares)
    _, group_of = np.unique(groups, return_inverse=True)
    variance = float((np.bincount(group_of, shares * (values - share)) ** 2).sum())
    if values.min() < values.max() and variance > 0:
        count = min(count, share * (1 - share) / variance)
    low, high = wilson_interval(share, count)
    return Estimate(*(round(each, _DECIMALS) for each in (share, low, high)))
