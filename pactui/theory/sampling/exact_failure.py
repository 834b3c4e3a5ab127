"""Elimination's exact chance of failing, where symmetry makes a run a small Markov chain."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

import numpy as np

from pactui.theory.bits import Floats
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.sampling.distributions import Balanced, Points, Uniform, star
from pactui.theory.sampling.sources import Source, TargetSource


@dataclass(frozen=True, eq=False)
class Chain:
    """An example moves the run between states. The last state is the start."""

    moves: Floats
    errors: list[Fraction]

    def failure(self, m: int, eps: Fraction) -> float:
        chances = np.linalg.matrix_power(self.moves, m)[-1]
        return min(1.0, float(chances[[error > eps for error in self.errors]].sum()))

    def least_m(self, eps: Fraction, delta: Fraction, enough: int) -> int:
        """The error never rises, so bisect below an m that is known to be `enough`."""
        low, high = -1, enough
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.failure(middle, eps) > delta else (low, middle)
        return high


def elimination_chain(source: Source) -> Chain | None:
    """For clean labels: a conjunction on uniform or balanced data, or `true` on a star."""
    if not isinstance(source, TargetSource) or source.noise:
        return None
    term, distribution, n = as_conjunction(source.target), source.distribution, source.n
    if term is None or term.contradictory:
        return None
    if isinstance(distribution, Uniform):
        return _free_variables(n - term.size, Fraction(1, 2**term.size))
    if isinstance(distribution, Balanced):
        return _free_variables(n - term.size, Fraction(1, 2))
    if isinstance(distribution, Points) and term == Conjunction():
        p = distribution.masses[-1][1]
        return _star(n, p) if distribution == star(n, p) else None
    return None


def _free_variables(free: int, positives: Fraction) -> Chain:
    """State s: h has s literals too many. Each survives a positive example with chance ½."""
    rate = float(positives)
    moves = (1 - rate) * np.eye(free + 2)
    moves[-1, free] = rate
    for extra in range(free + 1):
        for kept in range(extra + 1):
            moves[extra, kept] += rate * comb(extra, kept) / 2**extra
    errors = [positives * (1 - Fraction(1, 2**extra)) for extra in range(free + 1)]
    return Chain(moves, [*errors, positives])


def _star(n: int, p: Fraction) -> Chain:
    """State s: s neighbours are unseen. In `lone`, every example so far was the same neighbour."""
    lone, start, centre = n + 1, n + 2, float(1 - n * p)
    moves = np.zeros((n + 3, n + 3))
    moves[start, [n, lone]] = centre, float(n * p)
    moves[lone, [n - 1, lone]] = centre, float(p)
    if n > 1:
        moves[lone, n - 2] = float((n - 1) * p)
    for unseen in range(n + 1):
        moves[unseen, unseen] = float(1 - unseen * p)
        if unseen:
            moves[unseen, unseen - 1] = float(unseen * p)
    return Chain(moves, [*(unseen * p for unseen in range(n + 1)), 1 - p, Fraction(1)])
