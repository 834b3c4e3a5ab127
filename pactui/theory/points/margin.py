"""Whether a plane separates labelled points, and the best margin, in exact arithmetic.

The best margin is the distance from the origin to the convex hull of the signed points. If that is
0, a mixture of positives equals a mixture of negatives, and no plane separates them. Wolfe's
algorithm finds the nearest point of a hull in finitely many steps. It is run in floats for a good
start, and then in fractions, on which alone the answer rests.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

import numpy as np

from pactui.theory.cancel import checkpoint
from pactui.theory.points.labelled import LabelledPoints, Wholes

_ROUGH_STEPS = 5_000
_ROUGH_TOLERANCE = 1e-14

Mixture = dict[int, Fraction]
"""Positive shares of some points, by their index. They add up to 1."""


@dataclass(frozen=True)
class Margin:
    squared: Fraction
    """γ², after the coordinate 1 is added; 0 when no plane separates the points."""
    mixture: Mixture
    """The signed points that mix to the hull's nearest point."""


def best_margin(points: LabelledPoints) -> Margin:
    rows = points.signed.astype(object)
    try:
        return _exact(rows, _rough(points.signed.astype(float)), points.scale)
    except np.linalg.LinAlgError:  # rounding chose points that are not independent
        return _exact(rows, {0: Fraction(1)}, points.scale)


def _rough(rows: Wholes) -> Mixture:
    rows, mixture = rows / np.abs(rows).max(), {0: Fraction(1)}
    with suppress(np.linalg.LinAlgError):
        for _ in range(_ROUGH_STEPS):
            nearest = np.array(list(mixture.values()), float) @ rows[list(mixture)]
            worst = int((products := rows @ nearest).argmin())
            if worst in mixture or products[worst] >= nearest @ nearest - _ROUGH_TOLERANCE:
                break
            mixture = _settled(rows, mixture | {worst: Fraction(0)}, _solve_roughly)
            if worst not in mixture:
                break
    total = sum(mixture.values())
    return {index: share / total for index, share in mixture.items()}


def _exact(rows: Wholes, mixture: Mixture, scale: int) -> Margin:
    while True:
        mixture = _settled(rows, mixture, _solve_exactly)
        common = lcm(*(share.denominator for share in mixture.values()))
        shares = np.array([int(share * common) for share in mixture.values()], object)
        nearest = shares @ rows[list(mixture)]
        worst = int((products := rows @ nearest).argmin())
        if common * products[worst] >= nearest @ nearest:
            return Margin(Fraction(nearest @ nearest, (common * scale) ** 2), mixture)
        mixture = mixture | {worst: Fraction(0)}


def _settled(rows: Wholes, mixture: Mixture, solve: Callable[[Wholes], list[Fraction]]) -> Mixture:
    """Move towards the nearest point of their affine hull, dropping those whose share runs out."""
    while True:
        checkpoint()
        chosen = rows[list(mixture)]
        solution = solve(chosen @ chosen.T + 1)
        total = sum(solution)
        wanted = {index: x / total for index, x in zip(mixture, solution, strict=True)}
        reaches = [mixture[i] / (mixture[i] - share) for i, share in wanted.items() if share < 0]
        if not reaches:
            return {index: share for index, share in wanted.items() if share}
        reach = min(reaches)
        moved = {i: share + reach * (wanted[i] - share) for i, share in mixture.items()}
        mixture = {index: share for index, share in moved.items() if share}


def _solve_roughly(matrix: Wholes) -> list[Fraction]:
    return list(map(Fraction, np.linalg.solve(matrix, np.ones(len(matrix))).tolist()))


def _solve_exactly(matrix: Wholes) -> list[Fraction]:
    """A multiple of the x with matrix·x = (1, …, 1), by Bareiss's elimination in whole numbers."""
    size, pivot = len(matrix), 1
    rows = np.hstack([matrix, np.ones((size, 1), object)])
    for i in range(size):
        checkpoint()
        if not rows[i, i]:
            raise np.linalg.LinAlgError
        below = rows[i + 1 :, i:]
        below[:] = (below * rows[i, i] - np.outer(below[:, 0], rows[i, i:])) // pivot
        pivot = rows[i, i]
    solution = np.zeros(size, object)
    for i in reversed(range(size)):
        solution[i] = (pivot * rows[i, size] - rows[i, :size] @ solution) // rows[i, i]
    return list(map(Fraction, solution.tolist()))
