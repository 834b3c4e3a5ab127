"""What the search would find about a built-in family, worked out at once with no solver."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import isfinite

from pactui.theory import limits
from pactui.theory.capacity.findings import Findings, Shattered
from pactui.theory.capacity.placements import orderly
from pactui.theory.capacity.theorems import theorems
from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.families.labellings import Labellings
from pactui.theory.families.witnesses import Witness
from pactui.topics.vc.theory.shattering import (
    FAMILIES,
    HalfPlane,
    Separator,
    most_labellings,
    obstacle,
    separators,
    shatters,
)


def in_plane(points: Sequence[Place]) -> tuple[Place, ...]:
    return tuple((*point, Fraction(0))[:2] for point in points)


class _Obstacles(Mapping[int, int]):
    """Each is found when it is asked for, since twelve points have thousands."""

    def __init__(self, name: str, points: tuple[Place, ...]) -> None:
        self._name, self._points, self._possible = name, points, separators(name, points)

    def __contains__(self, labelling: object) -> bool:
        return labelling not in self._possible

    def __getitem__(self, labelling: int) -> int:
        if labelling not in self:
            raise KeyError(labelling)
        return obstacle(self._name, self._points, labelling)

    def __iter__(self) -> Iterator[int]:
        return (each for each in range(1 << len(self._points)) if each in self)

    def __len__(self) -> int:
        return (1 << len(self._points)) - len(self._possible)


def _numbers(separator: Separator) -> Iterator[Fraction]:
    for part in separator:
        if isinstance(part, HalfPlane):
            yield from (Fraction(part.a), Fraction(part.b), part.c)
        else:
            sides = (part.left, part.right, part.bottom, part.top)
            yield from (Fraction(side) for side in sides if isfinite(side))


def closed_labellings(
    name: str, family: TypedFamily, points: Sequence[Place]
) -> Labellings[Witness]:
    """`family` is its typed form, whose parameters are in the order of a separator's numbers."""
    plane = in_plane(points)
    beyond = max((x for x, _ in plane), default=Fraction(0)) + Fraction(1, 2)
    one, zero = Fraction(1), Fraction(0)
    # What a separator leaves out holds no point: a range from 1 down to 0, or all beyond them.
    unused = {"thresholds": [beyond], "half-planes": [one, zero, beyond]}.get(name, [one, zero] * 2)
    witnesses = {
        labelling: dict(zip(family.parameters, [*_numbers(separator), *unused], strict=False))
        for labelling, separator in separators(name, plane).items()
    }
    return Labellings(len(points), witnesses, _Obstacles(name, plane))


def closed_findings(
    name: str, family: TypedFamily, points: Sequence[Place] | None, up_to: int
) -> Findings:
    shape = FAMILIES[name]
    best = next(each for each in orderly(family, shape.dimension) if shatters(name, in_plane(each)))
    known = Findings(
        shattered=Shattered(len(best), best, closed_labellings(name, family, best).witnesses),
        proofs=tuple(theorems(family, lambda _: False)),
        own=None if points is None else closed_labellings(name, family, points),
        finished=True,
    )
    for m in range(1, (up_to if shape.growth else min(up_to, limits.SHATTER_POINTS)) + 1):
        known = known.reaching(m, most_labellings(name, m), unbeaten=shape.growth is not None)
    return known.reaching(known.own.count, len(known.own.witnesses)) if known.own else known
