"""The perceptron: on each mistake, add the point to the weights, or take it away."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from itertools import count, islice, takewhile

import numpy as np

from pactui.theory.cancel import checkpoint
from pactui.theory.points.labelled import MISTAKES, LabelledPoints, Plane, Wholes
from pactui.theory.points.margin import Margin, best_margin


def perceptron(signed: Wholes) -> Iterator[tuple[int, int]]:
    """The pass (from 1) and the index of each mistake. It ends only if a plane separates.

    A row of `signed` is (x, 1) for a positive point, and −(x, 1) for a negative one.
    """
    weights = np.zeros(signed.shape[1], signed.dtype)
    for number in count(1):
        index = first_mistake(signed, weights, 0)
        if index is None:
            return
        while index is not None:
            weights = weights + signed[index]
            yield number, index
            index = first_mistake(signed, weights, index + 1)


def first_mistake(signed: Wholes, weights: Wholes, start: int) -> int | None:
    """A point on the plane counts as a mistake, or the weights would never leave 0."""
    checkpoint()
    size = 32  # the next mistake is often near
    while start < len(signed):
        wrong = signed[start : start + size] @ weights <= 0
        if wrong[first := int(wrong.argmax())]:
            return start + first
        start, size = start + size, 4 * size
    return None


HOPELESS_PASSES = 3
"""Shown on points that are already known to be inseparable."""


class PerceptronEnding(Enum):
    SEPARATED = auto()
    INSEPARABLE = auto()
    TOO_SLOW = auto()


def separating_weights(points: LabelledPoints) -> Wholes | None:
    """Where the perceptron ends, on separable points; None past the limit on mistakes."""
    wrong = [index for _, index in islice(perceptron(points.signed), MISTAKES + 1)]
    return None if len(wrong) > MISTAKES else np.asarray(points.signed[wrong].sum(axis=0))


@dataclass(frozen=True, eq=False)
class PerceptronRun:
    points: LabelledPoints
    margin: Margin
    mistakes: tuple[tuple[int, int], ...]
    """The pass and the point of each."""
    ending: PerceptronEnding

    @staticmethod
    def of(points: LabelledPoints) -> "PerceptronRun":
        margin, endless = best_margin(points), perceptron(points.signed)
        if not margin.squared:
            shown = takewhile(lambda mistake: mistake[0] <= HOPELESS_PASSES, endless)
            return PerceptronRun(points, margin, tuple(shown), PerceptronEnding.INSEPARABLE)
        mistakes = tuple(islice(endless, MISTAKES))
        ending = (
            PerceptronEnding.SEPARATED if next(endless, None) is None else PerceptronEnding.TOO_SLOW
        )
        return PerceptronRun(points, margin, mistakes, ending)

    @cached_property
    def _totals(self) -> Wholes:
        signed = self.points.signed
        added = signed[[index for _, index in self.mistakes]]
        return np.vstack([0 * signed[:1], added]).cumsum(axis=0)

    def weights(self, mistakes: int = -1) -> Wholes:
        """After so many mistakes, or at the end."""
        return np.asarray(self._totals[mistakes])

    def plane(self, mistakes: int = -1) -> Plane:
        return self.points.plane(self.weights(mistakes))

    @property
    def passes(self) -> int:
        """The last one, which finds no mistake, included."""
        return self.mistakes[-1][0] + (self.ending is PerceptronEnding.SEPARATED)

    @cached_property
    def mistake_steps(self) -> list[int]:
        """Each look at a point is a step, numbered from 1 through all the passes."""
        return [(number - 1) * len(self.points) + index + 1 for number, index in self.mistakes]

    @property
    def length(self) -> int:
        if self.ending is PerceptronEnding.TOO_SLOW:
            return self.mistake_steps[-1]
        return self.passes * len(self.points)

    @property
    def bound(self) -> Fraction | None:
        """Novikoff's (R/γ)², for the best margin."""
        return self.points.radius_squared / self.margin.squared if self.margin.squared else None
