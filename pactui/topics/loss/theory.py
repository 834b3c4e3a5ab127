"""Risk under a table of costs, the Bayes predictor, and ERM under that loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np

from pactui.theory.bits import Bools, Floats, Indices
from pactui.theory.bounds.sample_bounds import guaranteed_eps, sufficient_m
from pactui.theory.cancel import checkpoint
from pactui.theory.precise import ln
from pactui.theory.sampling.distributions import Points
from pactui.theory.sampling.stream import BLOCK, Purpose, generator, read_block

INPUTS = 8
EXAMPLES = 100_000
SAMPLES = BLOCK
_CURVE_POINTS = 25
_AT_ONCE = 1_024

Predictor = tuple[bool, ...]
"""A label for each input."""


class Cell(NamedTuple):
    """One input's row of the joint distribution: P(x, y=0) and P(x, y=1)."""

    name: str
    negative: Fraction
    positive: Fraction

    @property
    def posterior(self) -> Fraction | None:
        """P(y=1 | x); None for an input that never occurs."""
        mass = self.negative + self.positive
        return self.positive / mass if mass else None


@dataclass(frozen=True)
class Decision:
    """A joint distribution and a table of costs, in which no mistake beats being right."""

    cells: tuple[Cell, ...]
    false_alarm: Fraction = Fraction(1)
    miss: Fraction = Fraction(1)
    hit: Fraction = Fraction(0)
    all_clear: Fraction = Fraction(0)

    def loss(self, said: bool, y: bool) -> Fraction:
        return ((self.all_clear, self.miss), (self.false_alarm, self.hit))[said][y]

    def penalty(self, y: bool) -> Fraction:
        """How much more it costs to get this label wrong than right."""
        return self.loss(not y, y) - self.loss(y, y)

    @property
    def threshold(self) -> Fraction:
        """At least one penalty must be above 0."""
        return self.penalty(False) / (self.penalty(False) + self.penalty(True))

    @property
    def largest_loss(self) -> Fraction:
        return max(self.false_alarm, self.miss)

    @property
    def loss_range(self) -> Fraction:
        return self.largest_loss - min(self.hit, self.all_clear)

    def cost(self, cell: Cell, label: bool) -> Fraction:
        """What saying `label` at this input adds to the risk."""
        return cell.negative * self.loss(label, False) + cell.positive * self.loss(label, True)

    def risk(self, predictor: Sequence[bool]) -> Fraction:
        pairs = zip(self.cells, predictor, strict=True)
        return sum((self.cost(cell, label) for cell, label in pairs), Fraction(0))

    def excess(self, predictor: Sequence[bool]) -> Fraction:
        return self.risk(predictor) - self.risk(self.bayes)

    def is_dearer(self, cell: Cell, label: bool) -> bool:
        return self.cost(cell, label) > self.cost(cell, not label)

    def error(self, predictor: Sequence[bool]) -> Fraction:
        return Decision(self.cells).risk(predictor)

    @property
    def bayes(self) -> Predictor:
        """1 where that costs no more than 0: where P(y=1 | x) reaches the threshold."""
        return tuple(self.cost(cell, True) <= self.cost(cell, False) for cell in self.cells)

    @cached_property
    def ranking(self) -> list[tuple[Fraction, Predictor]]:
        """Every predictor with its risk, the least first."""
        predictors = product((False, True), repeat=len(self.cells))
        return sorted((self.risk(predictor), predictor) for predictor in predictors)

    def excess_bound(self, m: int, delta: Fraction) -> float:
        """With probability 1 − δ, ERM over all predictors is within this of the Bayes risk."""
        unit = guaranteed_eps("agnostic", ln(2 ** len(self.cells)), m, delta)
        return float(self.loss_range) * unit

    def sufficient_m(self, eps: Fraction, delta: Fraction) -> int:
        return sufficient_m("agnostic", ln(2 ** len(self.cells)), eps / self.loss_range, delta)

    def erm(self, counts: Indices) -> Bools:
        """The cheaper label on counts of shape (…, inputs, 2), in exact arithmetic.

        A tie goes to 0. So an input that was never seen raises no alarm.
        """
        ratio, exact = self.threshold, counts.astype(object)
        says_one: Bools = exact[..., 1] * ratio.denominator > exact.sum(axis=-1) * ratio.numerator
        return says_one


class RisksAtSize(NamedTuple):
    """ERM's true risk on SAMPLES independent samples of one size."""

    m: int
    mean: float
    high: float
    """A share 1 − δ of the samples did at least this well."""
    bound: float
    """The Bayes risk plus the excess that the bound allows."""
    optimal: int
    """Samples on which ERM had the Bayes risk."""
    broke_bound: int
    counts: Indices
    """The first sample, as counts of shape (inputs, 2)."""


def learning_curve(decision: Decision, m: int, delta: Fraction, seed: int) -> list[RisksAtSize]:
    sizes = tuple(sorted({round(size) for size in np.geomspace(1, m, _CURVE_POINTS)}))
    cells, best = decision.cells, float(decision.risk(decision.bayes))
    regrets = [
        [float(decision.cost(cell, label) - decision.cost(cell, right)) for label in (False, True)]
        for cell, right in zip(cells, decision.bayes, strict=True)
    ]
    of_zero, of_one = np.array(regrets).transpose()
    stages = []
    for size, counts in zip(sizes, draw_counts(cells, sizes, seed), strict=True):
        checkpoint()
        excess: Floats = np.sort((of_zero + decision.erm(counts) * (of_one - of_zero)).sum(axis=1))
        allowed = decision.excess_bound(size, delta)
        high = float(excess[ceil((1 - delta) * SAMPLES) - 1])
        optimal, broke = int((excess == 0).sum()), int((excess > allowed).sum())
        mean = best + float(excess.mean())
        stages.append(
            RisksAtSize(size, mean, best + high, best + allowed, optimal, broke, counts[0])
        )
    return stages


@lru_cache(maxsize=4)
def draw_counts(cells: tuple[Cell, ...], sizes: tuple[int, ...], seed: int) -> list[Indices]:
    """For each size, how often each sample has met each input and label: (SAMPLES, inputs, 2)."""
    masses = [mass for cell in cells for mass in (cell.negative, cell.positive)]
    pairs = Points((len(masses) - 1).bit_length(), tuple(enumerate(masses)))
    source, offsets = generator(seed, 0, Purpose.INPUTS), np.arange(SAMPLES) * len(masses)
    totals, counts = np.zeros(SAMPLES * len(masses), np.intp), []
    for done, size in zip((0, *sizes), sizes, strict=False):
        for start in range(done, size, _AT_ONCE):
            checkpoint()
            drawn = pairs.inputs(read_block(source, min(_AT_ONCE, size - start), 1))
            codes = (drawn.astype(np.intp) + offsets).ravel()
            totals = totals + np.bincount(codes, minlength=len(totals))
        counts.append(totals.reshape(SAMPLES, len(cells), 2))
    return counts
