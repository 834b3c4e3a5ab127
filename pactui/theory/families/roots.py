"""Irrational parameters, such as the radius √2 of a circle through (1, 1), in exact arithmetic."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from pactui.theory.cancel import checkpoint
from pactui.theory.families.polynomials import Polynomial


@dataclass(frozen=True)
class Root:
    """A root of a polynomial that changes sign between `low` and `high`: the one halving finds."""

    coefficients: tuple[int, ...]
    """The constant first."""
    low: Fraction
    high: Fraction

    def _at(self, x: Fraction) -> Fraction:
        return sum((each * x**power for power, each in enumerate(self.coefficients)), Fraction(0))

    @property
    def exists(self) -> bool:
        return self._at(self.low) * self._at(self.high) < 0

    def within(self, width: Fraction) -> "Root":
        low, high, rising = self.low, self.high, self._at(self.low) < 0
        while high - low > width:
            checkpoint()
            middle = (low + high) / 2
            value = self._at(middle)
            low, high = (middle, high) if value and (value < 0) == rising else (low, middle)
        return replace(self, low=low, high=high)

    @property
    def reach(self) -> int:
        """At least 1, and more than the size of any root, complex ones too (Cauchy)."""
        return 2 + max(map(abs, self.coefficients)) // abs(self.coefficients[-1])

    def __float__(self) -> float:
        return float(self.within(Fraction(1, 10**18)).low)


def is_at_least_zero(polynomial: Polynomial, roots: Mapping[str, Root]) -> bool:
    """Approximate the value until its sign shows, or it is too small to be anything but 0.

    Times `scale` the value is an algebraic integer. Unless that is 0, its conjugates have a
    product of size 1 or more, and none is larger than `scale * largest`.
    """
    polynomial = polynomial.primitive()
    used = {name: roots[name] for name in polynomial.names}
    if not used:
        return polynomial.leading >= 0
    scale = prod(abs(root.coefficients[-1]) for root in used.values()) ** polynomial.degree
    reach = {name: root.reach + abs(root.low) + abs(root.high) for name, root in used.items()}
    largest = sum(abs(each) * prod(reach[n] for n in names) for names, each in polynomial.terms)
    conjugates = prod(len(root.coefficients) - 1 for root in used.values())
    smallest = 1 / Fraction(scale * largest) ** conjugates
    error = Fraction(1, 2**16)
    while True:
        width = error / (largest * polynomial.degree)
        used = {name: root.within(width) for name, root in used.items()}
        value = polynomial.given({name: root.low for name, root in used.items()}).leading
        if abs(value) > error:
            return value > 0
        if 2 * error < smallest:
            return True
        error = max(error**2, smallest / 4)
