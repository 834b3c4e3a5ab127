"""Nested classes: class j holds every function of the first j variables, 2^(2^j) in all."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from pactui.theory.bounds.sample_bounds import guaranteed_eps
from pactui.theory.classes.formulas import AllFunctions
from pactui.theory.sampling.masses import sample_counts
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import Source


class Fit(NamedTuple):
    """ERM in one class: the majority label in each cell, and 0 on a tie."""

    j: int
    training: float
    gap: float
    """The uniform bound for this class, with δ shared equally among the classes."""
    true: float
    best: float
    """The least true error of any member."""

    @property
    def bound(self) -> float:
        return self.training + self.gap


@dataclass(frozen=True)
class Ladder:
    """`fits[j]` is class j's."""

    fits: tuple[Fit, ...]

    @property
    def srm(self) -> Fit:
        """Structural risk minimisation sees only the sample."""
        return min(self.fits, key=lambda fit: fit.bound)

    @property
    def winner(self) -> Fit:
        """With hindsight: the smallest class whose output has the least true error."""
        return min(self.fits, key=lambda fit: fit.true)


def climb(sample: Sample, source: Source, delta: Fraction) -> Ladder:
    """The sample must have a row."""
    all_counts, all_masses, m = sample_counts(sample), source.masses(), len(sample)
    fits = []
    for j in range(sample.n + 1):
        counts, masses = all_counts.of_first(j), all_masses.of_first(j)
        labels = counts.majority()
        # Rounding must not split a tie between classes.
        true, best = (round(masses.error(each), 13) for each in (labels, masses.majority()))
        gap = guaranteed_eps("uniform", AllFunctions(j).ln_size, m, delta / (sample.n + 1))
        fits.append(Fit(j, counts.error(labels) / m, gap, true, best))
    return Ladder(tuple(fits))
