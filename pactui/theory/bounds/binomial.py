"""Exact binomial tails, and the confidence limits that invert them."""

from math import exp, lgamma, log, log1p
from typing import NamedTuple

from pactui.theory.cancel import checkpoint


def _regularised_beta(a: int, b: int, x: float) -> float:
    """I_x(a, b) by its continued fraction (Lentz's method)."""
    if x <= 0 or x >= 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):
        return 1 - _regularised_beta(b, a, 1 - x)
    tiny = 1e-300
    c, d = 1.0, 1 / (1 - (a + b) * x / (a + 1) or tiny)
    fraction = d
    for i in range(1, 100_000):
        even = i * (b - i) * x / ((a + 2 * i - 1) * (a + 2 * i))
        odd = -(a + i) * (a + b + i) * x / ((a + 2 * i) * (a + 2 * i + 1))
        for numerator in (even, odd):
            c, d = 1 + numerator / c or tiny, 1 / (1 + numerator * d or tiny)
            fraction *= c * d
        if abs(c * d - 1) < 1e-15:
            break
    return exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log1p(-x)) * fraction / a


def at_least(count: int, trials: int, p: float) -> float:
    """P(X ≥ count) for X ~ Binomial(trials, p)."""
    if not 0 < count <= trials:
        return float(count <= 0)
    return _regularised_beta(count, trials - count + 1, p)


def at_most(count: int, trials: int, p: float) -> float:
    """P(X ≤ count)."""
    return at_least(trials - count, trials, 1 - p)


def _crossing(count: int, trials: int, tail: float, upper: bool) -> float:
    checkpoint()
    low, high = 0.0, 1.0
    for _ in range(60):
        p = (low + high) / 2
        too_low = at_most(count, trials, p) > tail if upper else at_least(count, trials, p) < tail
        low, high = (p, high) if too_low else (low, p)
    return (low + high) / 2


def upper_limit(count: int, trials: int, delta: float) -> float:
    """The one-sided Clopper-Pearson limit: a larger p shows so few with chance below δ."""
    return 1.0 if count >= trials else _crossing(count, trials, delta, upper=True)


def clopper_pearson(count: int, trials: int, delta: float = 0.05) -> tuple[float, float]:
    """The exact two-sided interval for a rate."""
    lower = 0.0 if count <= 0 else _crossing(count, trials, delta / 2, upper=False)
    return lower, upper_limit(count, trials, delta / 2)


class Rate(NamedTuple):
    """How often something happened in independent trials."""

    hits: int
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials if self.trials else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Two-sided, at 95%."""
        return clopper_pearson(self.hits, self.trials)
