"""Reasons why a class shatters no more than so many points. A failed search is never one."""

from dataclasses import dataclass
from math import comb, prod

from pactui.theory.families.polynomials import Polynomial


def sauer(m: int, dimension: int) -> int:
    """The most labellings of m points that a class of this VC dimension can give."""
    return sum(comb(m, i) for i in range(min(m, dimension) + 1))


@dataclass(frozen=True)
class UpperBound:
    most: int

    def growth(self, m: int) -> int:
        """No m points have more labellings."""
        return sauer(m, self.most)


@dataclass(frozen=True)
class FewMembers(UpperBound):
    """2^d labellings take 2^d members. `count` is None where only its logarithm is held."""

    count: int | None

    @staticmethod
    def of(count: int) -> "FewMembers":
        return FewMembers(max(0, count.bit_length() - 1), count)

    def growth(self, m: int) -> int:
        return min(super().growth(m), self.count or 1 << m)


class FewPoints(UpperBound):
    """The domain has no more points."""

    def growth(self, m: int) -> int:
        return 1 << min(m, self.most)


class EverySetTried(UpperBound):
    """On a finite domain, no larger set was left out."""


class OwnTests(UpperBound):
    """In an AND of tests, each shattered point needs a test that shuts it out alone."""


class WithinLists(UpperBound):
    """A subclass of the k-decision lists, which are signs of polynomials of degree k."""


@dataclass(frozen=True)
class VectorSpace(UpperBound):
    """Dudley: the signs of `fixed` + f, for f in the span of `functions`."""

    functions: tuple[Polynomial, ...]
    fixed: Polynomial
    divided_by: Polynomial | None = None
    """The function whose coefficient, which keeps one sign, was divided out."""
    is_inequality: bool = True
    """False where the label tells 0 from both signs, or the sides swap from point to point."""
    is_strict: bool = False
    """Whether labellings are those of homogeneous half-spaces, with no point on an edge."""

    def growth(self, m: int) -> int:
        """Cover's count of the regions that m planes through the origin make."""
        return 2 * sauer(m - 1, self.most - 1) if self.is_strict else super().growth(m)


@dataclass(frozen=True)
class FewChanges(UpperBound):
    """As `along` grows the label changes at most so often, from `start` if that is known."""

    along: Polynomial
    changes: int
    start: bool | None

    def growth(self, m: int) -> int:
        return 2 * sauer(m - 1, self.changes) if self.start is None else super().growth(m)


@dataclass(frozen=True)
class Extremes(UpperBound):
    """If the points where each of `directions` is least all have `label`, so have the rest."""

    directions: tuple[Polynomial, ...]
    label: bool


@dataclass(frozen=True)
class FewPatterns(UpperBound):
    """Labels follow from comparisons, each of a known dimension, and from `switches` bits."""

    dimensions: tuple[int, ...]
    switches: int

    def growth(self, m: int) -> int:
        return prod(sauer(m, each) for each in self.dimensions) << self.switches


@dataclass(frozen=True)
class Refuted(UpperBound):
    """The solver proved that no most + 1 points, sorted by their first coordinate, have all of
    these labellings."""

    labellings: tuple[int, ...]


class NeverAlternates(Refuted):
    """Both alternating labellings are refuted, so a label changes fewer than `most` times."""

    def growth(self, m: int) -> int:
        return 2 * sauer(m - 1, self.most - 1)
