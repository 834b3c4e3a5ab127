"""The tightest fit: the smallest threshold, interval or rectangle round the positive examples."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import exp, prod
from typing import NamedTuple

import numpy as np

from pactui.theory.bits import Bools, Floats
from pactui.theory.bounds.binomial import at_most
from pactui.theory.precise import ceiling, decimal, ln, precisely
from pactui.theory.sampling.risk import failure_line
from pactui.theory.sampling.stream import Purpose, generator


def tightest_fit(examples: Iterable[tuple[Sequence[float], bool]]) -> "Region | None":
    """The plain algorithm. None says no everywhere. `FitRun` does the same for every m at once."""
    positives = [point for point, label in examples if label]
    if not positives:
        return None
    coordinates = list(zip(*positives, strict=True))
    return Region(tuple(map(min, coordinates)), tuple(map(max, coordinates)))


SIDES = {"threshold": 1, "interval": 2, "rectangle": 4}
"""How many sides each shape must learn, which is also its VC dimension."""


class Region(NamedTuple):
    """A closed interval or rectangle, by its lowest and its highest corner."""

    low: tuple[float, ...]
    high: tuple[float, ...]

    @property
    def mass(self) -> float:
        return prod(high - low for low, high in zip(self.low, self.high, strict=True))


@dataclass(frozen=True)
class FitTarget:
    """A shape within the unit interval or square. A threshold reaches one end of the interval."""

    shape: str
    region: Region

    @property
    def sides(self) -> int:
        return SIDES[self.shape]

    @property
    def rising(self) -> bool:
        """For a threshold: whether it is x ≥ t, as against x ≤ t."""
        return self.region.high[0] == 1

    def is_negligible(self, eps: Fraction) -> bool:
        """Even saying no everywhere is within ε."""
        return self.region.mass <= failure_line(eps)

    def failure(self, m: int, eps: Fraction) -> float | None:
        """The exact chance that the error is above ε on uniform points, where it is known.

        The error is one gap between neighbouring points for a threshold, and two for an interval.
        They add up to more than ε as often as a stretch of length ε holds fewer points than that.
        """
        if self.is_negligible(eps):
            return 0.0
        return None if self.shape == "rectangle" else at_most(self.sides - 1, m, float(eps))


def strips_m(sides: int, eps: Fraction, delta: Fraction) -> int:
    """(s/ε)·ln(s/δ): enough to hit a strip of mass ε/s along each of the target's s sides."""
    with precisely():
        return int(ceiling(sides / decimal(eps) * ln(sides / delta)))


def strips_failure(sides: int, m: int, eps: Fraction) -> float:
    """At least the chance that some strip is missed, on any distribution."""
    return sides * exp(-m * float(eps) / sides)


@dataclass(frozen=True)
class FitStep:
    """After example `m`. The fit is None until a positive example comes."""

    m: int
    fit: Region | None
    error: float
    grew: bool


@dataclass(frozen=True)
class FitRun:
    """`length` uniform examples, and the tightest fit after each."""

    target: FitTarget
    length: int
    seed: int = 0
    trial: int = 0

    @cached_property
    def points(self) -> Floats:
        shape = (self.length, len(self.target.region.low))
        raw = generator(self.seed, self.trial, Purpose.INPUTS).random_raw(shape)
        return (raw >> np.uint64(11)) / 2.0**53

    @cached_property
    def labels(self) -> Bools:
        low, high = self.target.region
        return np.asarray(((self.points >= low) & (self.points <= high)).all(axis=1))

    @cached_property
    def _corners(self) -> tuple[Floats, Floats]:
        """Row m holds the lowest and the highest coordinates of the first m examples' positives."""
        positives = np.full((self.length + 1, self.points.shape[1]), np.nan)
        positives[1:][self.labels] = self.points[self.labels]
        low, high = np.fmin.accumulate(positives), np.fmax.accumulate(positives)
        if self.target.shape != "threshold":
            return low, high
        return (low, np.maximum(high, 1)) if self.target.rising else (np.minimum(low, 0), high)

    @cached_property
    def errors(self) -> Floats:
        """After 0 … length examples. The fit lies inside the target, so it is the mass between."""
        low, high = self._corners
        errors: Floats = self.target.region.mass - np.nan_to_num((high - low).prod(axis=1))
        return errors

    @cached_property
    def mistakes(self) -> list[int]:
        """The examples, numbered from 1, that made the fit grow."""
        corners = np.nan_to_num(np.hstack(self._corners), nan=-1)
        return [int(i) + 1 for i in np.flatnonzero(np.diff(corners, axis=0).any(axis=1))]

    def step(self, m: int) -> FitStep:
        low, high = (tuple(corner[m].tolist()) for corner in self._corners)
        fit = None if np.isnan(low[0]) else Region(low, high)
        return FitStep(m, fit, float(self.errors[m]), m in self.mistakes)

    def examples_needed(self, eps: Fraction) -> int:
        """The error never rises, so this counts the sizes that fail; length + 1 if all do."""
        return int(np.count_nonzero(self.errors > failure_line(eps)))
