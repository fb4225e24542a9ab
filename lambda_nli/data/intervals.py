"""How far a share that was counted on a sample can be trusted."""

from math import sqrt

_Z = 1.959964  # 95%


def wilson_interval(share: float, count: float) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    pull = _Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)
