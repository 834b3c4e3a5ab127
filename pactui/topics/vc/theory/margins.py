"""Moves a witness's edge clear of the points, so that it can be seen: no disc of radius 0."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, product
from math import floor, log10

import numpy as np

from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.families.sampling import roughly
from pactui.theory.families.signs import sign_form
from pactui.theory.families.witnesses import Witness, labelling_by

_PASSES = 6
_STRIDES = (1, -1, 2, -2, 5, -5)


def _margin(points: Sequence[Place]) -> Fraction:
    """A round distance, less than half of that between any two points."""
    gaps = (max(abs(a - b) for a, b in zip(p, q, strict=True)) for p, q in combinations(points, 2))
    most = min(filter(None, gaps), default=Fraction(3)) * 2 / 5
    power = Fraction(10) ** floor(log10(most))
    return next((digit * power for digit in (5, 2) if digit * power <= most), power)


def with_margin(
    family: TypedFamily, witness: Witness, points: Sequence[Place], labelling: int
) -> Witness:
    """Parameters are nudged one by one, while more places near the points share their labels."""
    best = {name: value for name, value in witness.items() if isinstance(value, Fraction)}
    if not points or not best or len(best) < len(witness):
        return witness
    margin, width, form = _margin(points), len(family.coordinates), sign_form(family)
    offsets = np.vstack([np.zeros(width), np.eye(width), -np.eye(width)]) * float(margin) * 0.99
    probes = np.array(points, float)[:, None] + offsets
    places = {name: probes[..., i] for i, name in enumerate(family.coordinates)}
    wanted = np.array([[labelling >> i & 1] for i in range(len(points))], bool)
    steps = {name: Fraction(1) if name in family.ranges else margin for name in best}
    with suppress(OverflowError):
        for _ in range(_PASSES):
            nudges = product(_STRIDES, best)
            tried = [best, *({**best, n: best[n] + by * steps[n]} for by, n in nudges)]
            values = {n: np.array([[[float(each[n])]] for each in tried]) for n in best}
            labels = roughly(form.condition, values | places)
            agree = np.broadcast_to(labels, (len(tried), *probes.shape[:2])) == wanted
            scores = agree.sum(axis=(1, 2)) * agree[..., 0].all(axis=1)
            better = (tried[i] for i in np.argsort(-scores, kind="stable") if scores[i] > scores[0])
            exact = (each for each in better if labelling_by(family, each, points) == labelling)
            if (nudged := next(exact, None)) is None:
                break
            best = nudged
    return best
