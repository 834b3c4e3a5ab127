"""Where the perceptron's points are drawn from, and a plane's true error there."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

import numpy as np

from pactui.errors import InputError
from pactui.theory.bits import Floats
from pactui.theory.cancel import checkpoint
from pactui.theory.points.labelled import LabelledPoints, Plane, Wholes
from pactui.theory.points.margin import best_margin
from pactui.theory.sampling.stream import Purpose, generator

GRID = 10**6  # drawn coordinates have six decimals
ESTIMATE_POINTS = 20_000
_BATCH = 256
_RAREST = 50  # at least one draw in so many must lie outside the gap

Corner = tuple[float, float]


@dataclass(frozen=True)
class Cloud:
    """Uniform on the cube from −1 to 1, but for the points within `gap` of the target."""

    separable: ClassVar[bool] = True

    target: Plane
    gap: float
    seed: int

    @property
    def dimension(self) -> int:
        return len(self.target.weights)

    @property
    def exact(self) -> bool:
        """Whether true error is an area, and not an estimate."""
        return self.dimension <= 2

    @cached_property
    def _unit(self) -> Floats:
        """(w, b), scaled to give distances from the target."""
        largest = max(map(abs, self.target.weights))
        plane = np.array([x / largest for x in (*self.target.weights, self.target.bias)], float)
        return np.asarray(plane / np.linalg.norm(plane[:-1]))

    def sample(self, m: int, trial: int) -> LabelledPoints:
        return self._drawn(generator(self.seed, trial, Purpose.INPUTS), m)

    def _drawn(self, source: np.random.PCG64, m: int) -> LabelledPoints:
        kept, drawn = np.empty((0, self.dimension), np.int64), 0
        while len(kept) < m:
            checkpoint()
            raw = source.random_raw((max(_BATCH, m - len(kept)), self.dimension))
            batch = (raw % np.uint64(2 * GRID + 1)).astype(np.int64) - GRID
            kept = np.vstack([kept, batch[np.abs(self._distances(batch)) > self.gap]])
            drawn += len(batch)
            if drawn > _RAREST * (len(kept) + _BATCH):
                raise InputError("gap: it leaves almost no room for points. Make it smaller.")
        return LabelledPoints.scaled(kept[:m], self._distances(kept[:m]) > 0, GRID)

    def _distances(self, coordinates: Wholes) -> Floats:
        return np.asarray(coordinates @ self._unit[:-1] / GRID + self._unit[-1])

    @cached_property
    def _test_points(self) -> LabelledPoints:
        return self._drawn(generator(0, 0, Purpose.ESTIMATE), ESTIMATE_POINTS)

    @cached_property
    def _sides(self) -> tuple[list[Corner], list[Corner]]:
        """The positive and the negative part of the square."""
        square: list[Corner] = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        inwards = self.gap * np.eye(self.dimension + 1)[-1]
        return _clipped(square, self._unit - inwards), _clipped(square, -self._unit - inwards)

    def error(self, weights: Wholes) -> float:
        if not self.exact:
            return self._test_points.errors(weights) / ESTIMATE_POINTS
        (positive, negative), plane = self._sides, weights.astype(float)
        missed = _area(positive) - _area(_clipped(positive, plane))
        if not (room := _area(positive) + _area(negative)):
            raise InputError("gap: it leaves no room for points. Make it smaller.")
        return max(0.0, missed + _area(_clipped(negative, plane))) / room


def _clipped(polygon: list[Corner], plane: Floats) -> list[Corner]:
    """The part where the score is above 0. A plane on the line has no weight for y."""
    *weights, bias = plane.tolist()
    across, up = [*weights, 0.0][:2]
    scored = [(x, y, across * x + up * y + bias) for x, y in polygon]
    kept: list[Corner] = []
    for (x, y, score), (next_x, next_y, next_score) in pairwise(scored + scored[:1]):
        if score > 0:
            kept.append((x, y))
        if (score > 0) != (next_score > 0):
            share = score / (score - next_score)
            kept.append((x + share * (next_x - x), y + share * (next_y - y)))
    return kept


def _area(polygon: list[Corner]) -> float:
    return sum(x * v - u * y for (x, y), (u, v) in pairwise(polygon + polygon[:1])) / 2


@dataclass(frozen=True)
class Urn:
    """The user's own points, each as likely as any other."""

    exact: ClassVar[bool] = True

    points: LabelledPoints
    seed: int

    @property
    def dimension(self) -> int:
        return self.points.dimension

    @cached_property
    def separable(self) -> bool:
        return best_margin(self.points).squared > 0

    def sample(self, m: int, trial: int) -> LabelledPoints:
        raw = generator(self.seed, trial, Purpose.INPUTS).random_raw(m)
        return self.points.taken((raw % np.uint64(len(self.points))).astype(np.intp))

    def error(self, weights: Wholes) -> float:
        return self.points.errors(weights) / len(self.points)
