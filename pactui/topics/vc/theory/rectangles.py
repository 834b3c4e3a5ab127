"""Learning a rectangle from uniform points of the unit square, by the tightest fit."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

import numpy as np

from pactui.theory.bits import Bools, Floats
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.cancel import checkpoint
from pactui.theory.precise import ceiling, decimal, ln, precisely
from pactui.theory.sampling.risk import failure_line
from pactui.theory.sampling.stream import Purpose, generator
from pactui.topics.vc.theory.shattering import FAMILIES, Box

RUNS = 2_000


def area(box: Box) -> float:
    return float((box.right - box.left) * (box.top - box.bottom))


def four_strips_m(eps: Fraction, delta: Fraction) -> int:
    """(4/ε)·ln(4/δ): enough to hit a strip of mass ε/4 along each side of the target."""
    with precisely():
        return int(ceiling(4 / decimal(eps) * ln(4 / delta)))


@dataclass(frozen=True)
class FitStep:
    """After example `m`. The fit is None until a positive example comes."""

    m: int
    fit: Box | None
    error: float
    grew: bool


@dataclass(frozen=True)
class TightestFit:
    """One run: `length` examples, and the smallest rectangle round the positives so far."""

    target: Box
    length: int
    seed: int = 0
    run: int = 0

    @cached_property
    def points(self) -> Floats:
        raw = generator(self.seed, self.run, Purpose.INPUTS).random_raw((self.length, 2))
        return (raw >> np.uint64(11)) / 2.0**53

    @cached_property
    def labels(self) -> Bools:
        box = self.target
        low, high = np.array([(box.left, box.bottom), (box.right, box.top)], float)
        inside = (self.points >= low) & (self.points <= high)
        labels: Bools = inside[:, 0] & inside[:, 1]
        return labels

    @cached_property
    def _corners(self) -> tuple[Floats, Floats]:
        """Row m holds the lowest and the highest coordinates of the first m examples' positives."""
        positives = np.full((self.length + 1, 2), np.nan)
        positives[1:][self.labels] = self.points[self.labels]
        return np.fmin.accumulate(positives), np.fmax.accumulate(positives)

    @cached_property
    def errors(self) -> Floats:
        """After 0 … length examples. The fit lies inside the target, so it is the area between."""
        low, high = self._corners
        errors: Floats = area(self.target) - np.nan_to_num((high - low).prod(axis=1))
        return errors

    @cached_property
    def mistakes(self) -> list[int]:
        """The examples, numbered from 1, that made the fit grow."""
        corners = np.nan_to_num(np.hstack(self._corners), nan=-1)
        return [int(i) + 1 for i in np.flatnonzero(np.diff(corners, axis=0).any(axis=1))]

    def step(self, m: int) -> FitStep:
        (left, bottom), (right, top) = (corner[m].tolist() for corner in self._corners)
        fit = None if np.isnan(left) else Box(left, right, bottom, top)
        return FitStep(m, fit, float(self.errors[m]), m in self.mistakes)

    def examples_needed(self, eps: Fraction) -> int:
        """The error never rises, so this counts the sizes that fail; length + 1 if all do."""
        return int(np.count_nonzero(self.errors > failure_line(eps)))


@dataclass(frozen=True)
class SampleSizes:
    measured: int | None
    """The least m at which at most δ of RUNS runs fail; None if they are too few to tell."""
    four_strips: int
    vc: int
    vc_blumer: int


def measured_m(target: Box, eps: Fraction, delta: Fraction, seed: int) -> int | None:
    if delta * RUNS < 1:
        return None
    needs, length = [], four_strips_m(eps, delta)
    for run in range(RUNS):
        checkpoint()
        needs.append(TightestFit(target, length, seed, run).examples_needed(eps))
    least = sorted(needs)[ceil((1 - delta) * RUNS) - 1]
    return least if least <= length else None


def sample_sizes(target: Box, eps: Fraction, delta: Fraction, seed: int) -> SampleSizes:
    dimension = FAMILIES["rectangles"].dimension
    vc, blumer = (sufficient_m(kind, dimension, eps, delta) for kind in ("vc", "vc-blumer"))
    return SampleSizes(measured_m(target, eps, delta, seed), four_strips_m(eps, delta), vc, blumer)
