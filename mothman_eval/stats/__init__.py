"""Standard errors, Holm's correction, power and Student's t, without the slow import of SciPy.

They are pure functions, which the tests check against SciPy.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist

ALPHA = 0.05
POWER = 0.8
_TOLERANCE = 1e-10


def clustered_error(totals: Sequence[float], sizes: Sequence[int]) -> float:
    """Return the standard error of a mean over two or more clusters, given totals and sizes."""
    clusters, count = len(totals), sum(sizes)
    mean = math.fsum(totals) / count
    squares = math.fsum((t - size * mean) ** 2 for t, size in zip(totals, sizes, strict=True))
    error = math.sqrt(squares * clusters / (clusters - 1)) / count
    return error if error > _TOLERANCE else 0.0


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p-values so that the chance of any false alarm stays at the level tested."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[index])
        adjusted[index] = min(highest, 1.0)
    return adjusted


def errors_to_detect(clusters: int, alpha: float) -> float:
    """Return the true change, in standard errors, at which a two-sided test has POWER."""
    return t_quantile(1 - alpha / 2, clusters - 1) + t_quantile(POWER, clusters - 1)


def clusters_to_detect(change: float, deviation: float, alpha: float) -> int:
    """Return Guenther's sample size for a t test, given the standard deviation of one cluster."""
    critical, margin = (NormalDist().inv_cdf(each) for each in (1 - alpha / 2, POWER))
    return math.ceil(((critical + margin) * deviation / change) ** 2 + critical**2 / 2)


@lru_cache
def t_quantile(probability: float, freedom: int) -> float:
    """Return a t quantile above the median, where concavity makes Newton's method safe."""
    scale = math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)
    peak = math.exp(scale) / math.sqrt(freedom * math.pi)
    t = NormalDist().inv_cdf(probability)
    while True:
        density = peak * math.pow(1 + t * t / freedom, -(freedom + 1) / 2)
        step = (probability - _t_cdf(t, freedom)) / density
        t += step
        if step <= _TOLERANCE * t:
            return t


def _t_cdf(t: float, freedom: int) -> float:
    """Return Student's t CDF, which for whole degrees of freedom is a finite cosine series."""
    angle = math.atan(t / math.sqrt(freedom))
    cosine, is_odd = math.cos(angle), freedom % 2
    series, term = 0.0, cosine if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    within = math.sin(angle) * series
    return (1 + ((angle + within) * 2 / math.pi if is_odd else within)) / 2
