"""Which labellings of some points a typed family can give. Bit i of a labelling is point i."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from pactui.theory import limits
from pactui.theory.bits import members
from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.families.sampling import exactly, proposals
from pactui.theory.families.signs import given, negated, sign_form
from pactui.theory.families.witnesses import Witness, checked

if TYPE_CHECKING:
    from pactui.theory.families.solver import Solver

Member = TypeVar("Member", covariant=True)


@dataclass(frozen=True)
class Labellings(Generic[Member]):
    """What is known so far of the labellings of `count` points."""

    count: int
    witnesses: Mapping[int, Member] = field(default_factory=dict)
    impossible: Mapping[int, int] = field(default_factory=dict)
    """For each labelling proved impossible, the mask of some points whose labels make it so."""

    @property
    def undecided(self) -> list[int]:
        known = self.witnesses.keys() | self.impossible.keys()
        return [labelling for labelling in range(1 << self.count) if labelling not in known]

    @property
    def shattered(self) -> bool | None:
        if self.impossible:
            return False
        return True if len(self.witnesses) == 1 << self.count else None


def point_solver(family: TypedFamily, points: Sequence[Place]) -> "Solver":
    """Claim 2i says that point i is negative, and claim 2i + 1 that it is positive."""
    from pactui.theory.families.solver import Solver

    form = sign_form(family)
    solver = Solver([form.where], {n: span for n, span in family.whole if n in family.parameters})
    for point in points:
        positive = given(form.condition, family.at(point))
        solver.claim(negated(positive))
        solver.claim(positive)
    return solver


class Labeller:
    """Decides labellings of fixed points one at a time, and remembers each answer."""

    def __init__(self, family: TypedFamily, points: Sequence[Place], patience: int = 6) -> None:
        self.family, self.points = family, tuple(points)
        self.proposed = proposals(family, points, patience)
        self.witnesses: dict[int, Witness] = {}
        self.impossible: dict[int, int] = {}
        self._conflicts: list[tuple[int, int]] = []

    @property
    def known(self) -> Labellings[Witness]:
        return Labellings(len(self.points), dict(self.witnesses), dict(self.impossible))

    @cached_property
    def _solver(self) -> "Solver":
        return point_solver(self.family, self.points)

    def decide(self, labelling: int, effort: float = 1) -> bool | None:
        """Whether it is possible; None if that was not settled with this much effort."""
        if labelling in self.witnesses:
            return True
        proposal = self.proposed.get(labelling)
        if proposal is not None and self._keep(exactly(self.family, proposal), labelling):
            return True
        for mask, labels in self._conflicts:
            if labelling & mask == labels:
                self.impossible[labelling] = mask
                return False
        claims = [2 * i + (labelling >> i & 1) for i in range(len(self.points))]
        ruling = self._solver.ask(claims, effort)
        if ruling.possible:
            values = {name: ruling.values.get(name, Fraction(0)) for name in self.family.parameters}
            return self._keep(values, labelling) or None
        if ruling.possible is None:
            return None
        mask = sum(1 << claim // 2 for claim in ruling.conflict)
        for point in list(members(mask)):
            fewer = [claims[i] for i in members(mask ^ 1 << point)]
            if self._solver.ask(fewer, effort / 10).possible is False:
                mask ^= 1 << point
        self._conflicts.append((mask, labelling & mask))
        self.impossible[labelling] = mask
        return False

    def _keep(self, proposal: Witness, labelling: int) -> bool:
        witness = checked(self.family, proposal, self.points, labelling)
        if witness is not None:
            self.witnesses[labelling] = witness
        return witness is not None


def labellings(
    family: TypedFamily, points: Sequence[Place], efforts: Sequence[float] = (0.25, 4)
) -> Iterator[Labellings[Witness]]:
    """More and more of the answer. The last may still leave some labellings undecided."""
    limits.require(len(points), limits.SHATTER_POINTS, "points to shatter")
    labeller = Labeller(family, points, patience=20)
    for effort in efforts:
        waiting = sorted(labeller.known.undecided, key=lambda each: each not in labeller.proposed)
        for done, labelling in enumerate(waiting):
            settled = labeller.decide(labelling, effort)
            if settled is None or done % (len(waiting) // 64 + 1) == 0:
                yield labeller.known
        yield labeller.known
