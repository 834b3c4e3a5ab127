"""One bound, for one class, solved for whichever of m, ε and δ is unknown."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from pactui.theory import bounds
from pactui.theory.precise import Real, ceiling

UNKNOWNS = ("m", "eps", "delta")


@dataclass(frozen=True)
class Problem:
    """The field that `unknown` names is not read."""

    kind: str
    size: Real
    unknown: str
    m: int
    eps: Fraction
    delta: Fraction

    @property
    def unmet(self) -> str | None:
        """Which condition of the lower bound fails: unknown, vc, eps or delta."""
        if self.kind != bounds.NECESSARY:
            return None
        failed = {
            "unknown": self.unknown == "delta",
            "vc": self.size < bounds.LOWER_BOUND_DIMENSION,
            "eps": self.unknown == "m" and self.eps > bounds.LOWER_BOUND_EPS,
            "delta": self.delta >= bounds.LOWER_BOUND_DELTA,
        }
        return next((name for name, fails in failed.items() if fails), None)

    def solve(self) -> "Solution":
        if self.unknown == "m":
            value = bounds.unrounded_m(self.kind, self.size, self.eps, self.delta)
        elif self.unknown == "eps":
            value = bounds.precise_eps(self.kind, self.size, self.m, self.delta)
        else:
            value = bounds.ln_failure_bound(self.kind, self.size, self.m, self.eps)
        return Solution(self, value)


@dataclass(frozen=True)
class Solution:
    problem: Problem
    value: Decimal
    """m before rounding, or ε, or ln δ: δ itself can pass the range of any number type."""

    @property
    def rounded(self) -> Decimal:
        return ceiling(self.value)

    @property
    def vacuous(self) -> bool:
        """True, but it rules nothing out."""
        if self.problem.unknown == "m":
            return False
        if self.problem.unknown == "delta":
            return self.value >= 0
        if self.problem.kind == bounds.NECESSARY:
            return self.value > bounds.LOWER_BOUND_EPS
        return self.value >= 1
