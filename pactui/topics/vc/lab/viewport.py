"""Which part of the plane the board shows, and where a member's region lies in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from pactui.theory.bits import Bools
from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.families.sampling import roughly
from pactui.theory.families.signs import sign_form
from pactui.theory.families.witnesses import Witness

STEPS = [digit * Fraction(10) ** power for power in range(-62, 33) for digit in (1, 2, 5)]
"""The distances that may lie between two lines of the grid."""


@dataclass(frozen=True)
class Viewport:
    """A grid of `columns` by `rows` steps, whose first node is `left`, `bottom` steps from 0."""

    columns: int
    rows: int
    step: Fraction = Fraction(1)
    left: int = 0
    bottom: int = 0

    @staticmethod
    def fitting(points: Sequence[Place], columns: int, rows: int, is_whole: bool) -> "Viewport":
        """Steps of 1, unless the points would then overflow the grid or huddle in its middle."""
        xs, ys = zip(*(points or [(Fraction(0), Fraction(0))]), strict=True)
        needed = max((max(xs) - min(xs)) / columns, (max(ys) - min(ys)) / max(1, rows))
        centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        least = 1 if is_whole or not needed or needed > Fraction(1, 4) else needed * 3 / 2
        views = (Viewport(columns, rows, step).about(centre) for step in STEPS if step >= least)
        return next(view for view in views if all(map(view.shows, points)))

    def about(self, centre: Place) -> "Viewport":
        x, y = (round(each / self.step) for each in centre)
        return replace(self, left=x - self.columns // 2, bottom=y - self.rows // 2)

    def steps_to(self, point: Place) -> tuple[Fraction, Fraction]:
        return point[0] / self.step - self.left, point[1] / self.step - self.bottom

    def node(self, column: int, row: int) -> Place:
        return (self.left + column) * self.step, (self.bottom + row) * self.step

    def nearest(self, point: Place) -> Place:
        return self.node(*map(round, self.steps_to(point)))

    @property
    def middle(self) -> Place:
        return self.node(self.columns // 2, self.rows // 2)

    def shows(self, point: Place) -> bool:
        across, up = self.steps_to(point)
        return 0 <= across <= self.columns and 0 <= up <= self.rows

    def panned_to(self, point: Place) -> "Viewport":
        across, up = map(round, self.steps_to(point))
        return replace(
            self,
            left=self.left + across - max(0, min(across, self.columns)),
            bottom=self.bottom + up - max(0, min(up, self.rows)),
        )

    def zoomed(self, by: int, centre: Place) -> "Viewport":
        index = max(0, min(STEPS.index(self.step) - by, len(STEPS) - 1))
        return replace(self, step=STEPS[index]).about(centre)

    def region(
        self, family: TypedFamily, member: Witness, across: Sequence[float], up: Sequence[float]
    ) -> Bools:
        """Whether the member holds each place so many steps in. Floats will do for a picture."""
        xs = (np.array([across]) + float(self.left)) * float(self.step)
        ys = (np.array([up]).T + float(self.bottom)) * float(self.step)
        inside = np.array(False)
        with suppress(OverflowError):
            values = {name: np.array(float(value)) for name, value in member.items()}
            values |= dict(zip(family.coordinates, (xs, ys), strict=False))
            inside = roughly(sign_form(family).condition, values)
        return np.broadcast_to(inside, (len(up), len(across)))
