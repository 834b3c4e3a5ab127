"""Training error against true error for every conjunction at once, on one sample."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from pactui.theory.bits import Floats
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.bounds.sample_bounds import gap_bound
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.erm import least, number, training_errors, true_errors
from pactui.theory.sampling.risk import failure_line
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import Source

_GRID = 250  # about as fine as a terminal draws
_AT_ONCE = 1 << 18


class Scored(NamedTuple):
    term: Conjunction
    training: float
    true: float


@dataclass(frozen=True, eq=False)
class Landscape:
    n: int
    m: int
    training: Floats
    true: Floats
    eps: float
    """With probability 1 − δ, no gap between the two errors is larger."""
    erm: Scored
    best: Scored
    largest_gap: float
    outside: int
    """How many conjunctions have a gap above ε on this sample."""
    cloud: tuple[tuple[float, float], ...]
    """(true, training) for every conjunction, with near neighbours merged."""

    def scored(self, term: Conjunction) -> Scored:
        return _scored(term, self.training, self.true)

    @property
    def chain(self) -> tuple[float, float, float, float]:
        """true(h) ≤ training(h) + ε ≤ training(h*) + ε ≤ true(h*) + 2ε."""
        erm, best, eps = self.erm, self.best, self.eps
        return erm.true, erm.training + eps, best.training + eps, best.true + 2 * eps


def _scored(term: Conjunction, training: Floats, true: Floats) -> Scored:
    return Scored(term, float(training[number(term)]), float(true[number(term)]))


def survey(sample: Sample, source: Source, delta: Fraction) -> Landscape:
    """The sample must have a row."""
    n, m = sample.n, len(sample)
    training, true = training_errors(sample) / m, true_errors(source)
    eps = gap_bound(m, delta, 3**n)
    occupied = np.zeros((_GRID + 1, _GRID + 1), np.bool_)
    largest_gap, outside = 0.0, 0
    for start in range(0, len(true), _AT_ONCE):
        checkpoint()
        x, y = true[start : start + _AT_ONCE], training[start : start + _AT_ONCE]
        gaps = np.abs(x - y)
        largest_gap = max(largest_gap, float(gaps.max()))
        outside += int(np.count_nonzero(gaps > failure_line(eps)))
        occupied[np.rint(x * _GRID).astype(np.intp), np.rint(y * _GRID).astype(np.intp)] = True
    erm, best = (_scored(least(errors, n), training, true) for errors in (training, true))
    cloud = tuple((x, y) for x, y in (np.argwhere(occupied) / _GRID).tolist())
    return Landscape(n, m, training, true, eps, erm, best, largest_gap, outside, cloud)
