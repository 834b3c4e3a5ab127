"""Two ways to settle whether a typed family shatters some m points."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import islice, pairwise

from pactui.theory.capacity.findings import Shattered
from pactui.theory.capacity.placements import Points, nudged, orderly, varied
from pactui.theory.capacity.proofs import Extremes, NeverAlternates, Refuted
from pactui.theory.families.factors import factored
from pactui.theory.families.family import Joined, TypedFamily
from pactui.theory.families.labellings import Labeller
from pactui.theory.families.polynomials import Polynomial
from pactui.theory.families.roots import Root
from pactui.theory.families.signs import (
    Signs,
    joined,
    negated,
    polynomials_in,
    rewritten,
    sign_form,
)
from pactui.theory.families.solver import Solver, variable
from pactui.theory.sampling.stream import Dice

_FINALISTS = 3
_ALL_AT_ONCE = 5  # points whose labellings can all be put to the solver together


def _hardest_first(m: int) -> list[int]:
    """Labels that keep changing are the likeliest to be impossible."""
    return sorted(range(1 << m), key=lambda each: -(each ^ each << 1).bit_count())


def _obstacle(labeller: Labeller, effort: float) -> int | None:
    """A labelling that could not be had; None if the points are shattered."""
    waiting = sorted(_hardest_first(len(labeller.points)), key=labeller.proposed.__contains__)
    return next((each for each in waiting if not labeller.decide(each, effort)), None)


def _shown(labeller: Labeller) -> Shattered:
    return Shattered(len(labeller.points), labeller.points, dict(labeller.witnesses))


def _first_shattered(
    family: TypedFamily, candidates: Iterable[Points], effort: float
) -> Shattered | Points:
    """Failing that, the candidate that came nearest."""
    tried = []
    for points in candidates:
        labeller = Labeller(family, points, patience=4)
        if len(labeller.proposed) == 1 << len(points) and _obstacle(labeller, effort) is None:
            return _shown(labeller)
        tried.append(labeller)
    tried.sort(key=lambda each: -len(each.proposed))
    for each in tried[:_FINALISTS]:
        labeller = Labeller(family, each.points, patience=25)
        if _obstacle(labeller, effort) is None:
            return _shown(labeller)
    return tried[0].points


def among_orderly(family: TypedFamily, m: int) -> Shattered | None:
    found = _first_shattered(family, orderly(family, m), 0.25)
    return found if isinstance(found, Shattered) else None


def among_random(family: TypedFamily, smaller: Points, tries: int) -> Shattered | None:
    """One more point than `smaller`: varied sets, then small changes to the best of them."""
    m, dice = len(smaller) + 1, Dice(tries)
    tries = max(6, tries * 32 // max(32, 1 << m))
    best = _first_shattered(family, islice(varied(family, m, smaller, dice), tries), 0.25)
    for _ in range(tries // 12):
        if isinstance(best, Shattered):
            break
        best = _first_shattered(
            family, [*(nudged(family, best, dice) for _ in range(8)), best], 0.1
        )
    return best if isinstance(best, Shattered) else None


def _renamed(formula: Signs, names: dict[str, str]) -> Signs:
    def rename(polynomial: Polynomial) -> Polynomial:
        terms = polynomial.terms
        return Polynomial.of((tuple(sorted(names[n] for n in each)), c) for each, c in terms)

    return rewritten(formula, rename)


class _UnknownPoints:
    """m points for the solver to place, and a copy of the parameters for each labelling asked."""

    def __init__(self, family: TypedFamily, m: int, part: Signs | None = None) -> None:
        self.family, self.labellings = family, list[int]()
        self.condition = rewritten(part or sign_form(family).condition, factored)
        self.names = [{name: f"{name} of {i}" for name in family.coordinates} for i in range(m)]
        firsts = [variable(point[family.coordinates[0]]) for point in self.names]
        self.solver = Solver(b + -a for a, b in pairwise(firsts))
        for point in self.names:
            self._limit(point)

    def _limit(self, names: dict[str, str]) -> None:
        for name, span in self.family.whole:
            if name in names:
                self.solver.limit(names[name], span)

    def ask_for(self, labelling: int) -> None:
        copy = {name: f"{name} for {labelling}" for name in self.family.parameters}
        self._limit(copy)
        parts = [_renamed(sign_form(self.family).where, copy)]
        for i, point in enumerate(self.names):
            positive = _renamed(self.condition, copy | point)
            parts.append(positive if labelling >> i & 1 else negated(positive))
        self.solver.claim(joined("and", parts))
        self.labellings.append(labelling)

    def refutation(self, conflict: tuple[int, ...], effort: float) -> Refuted:
        """With as few labellings as can be spared quickly."""
        needed = list(conflict)
        for claim in conflict if len(conflict) <= 8 else ():
            fewer = [each for each in needed if each != claim]
            needed = fewer if self.solver.ask(fewer, effort / 8).possible is False else needed
        return Refuted(len(self.names) - 1, tuple(sorted(self.labellings[i] for i in needed)))


def by_solver(family: TypedFamily, m: int, effort: float) -> Shattered | Refuted | None:
    """Let the solver place the points, adding a labelling only when its points fail that one."""
    unknown = _UnknownPoints(family, m)
    wanted: int | None = _hardest_first(m)[0]
    while wanted is not None and wanted not in unknown.labellings:
        if len(unknown.labellings) > 12 + 8 * effort:
            break
        unknown.ask_for(wanted)
        ruling = unknown.solver.ask(range(len(unknown.labellings)), effort)
        if ruling.possible is False:
            return unknown.refutation(ruling.conflict, effort)
        if ruling.possible is None:
            break
        points = tuple(
            tuple(_near(ruling.values.get(name, Fraction(0))) for name in point.values())
            for point in unknown.names
        )
        labeller = Labeller(family, points, patience=3)
        wanted = _obstacle(labeller, effort / 4)
        if wanted is None:
            return _rounder(family, points) or _shown(labeller)
    if m > _ALL_AT_ONCE:
        return None
    for labelling in range(1 << m):
        if labelling not in unknown.labellings:
            unknown.ask_for(labelling)
    ruling = unknown.solver.ask(range(1 << m), 2 * effort, products=False)
    return unknown.refutation(ruling.conflict, effort) if ruling.possible is False else None


def never_alternates(family: TypedFamily, m: int) -> NeverAlternates | None:
    """On a line: a proof that neither 0101… nor 1010… is ever given to m points."""
    unknown, alternating = _UnknownPoints(family, m), sum(1 << i for i in range(0, m, 2))
    unknown.ask_for(alternating)
    unknown.ask_for(alternating ^ (1 << m) - 1)
    if all(unknown.solver.ask([claim]).possible is False for claim in (0, 1)):
        return NeverAlternates(m - 1, (alternating,))
    return None


def as_boxes(family: TypedFamily) -> Extremes | None:
    """A proof that every member is a box, however it was written: an interval on each axis."""
    condition = sign_form(family).condition
    if not isinstance(condition, Joined) or condition.word != "and":
        return None
    by_axis: dict[str, list[Signs]] = {name: [] for name in family.coordinates}
    for part in condition.parts:
        names = {name for each in polynomials_in(part) for name in each.names}
        axes = [name for name in family.coordinates if name in names]
        if len(axes) > 1:
            return None
        for name in axes:
            by_axis[name].append(part)
    for name, parts in by_axis.items():
        line = _UnknownPoints(replace(family, coordinates=(name,)), 3, joined("and", parts))
        line.ask_for(0b101)
        if line.solver.ask([0]).possible is not False:
            return None
    directions = [each for name in by_axis for each in (variable(name), -variable(name))]
    return Extremes(len(directions), tuple(directions), True)


def _near(value: Fraction | Root) -> Fraction:
    return value if isinstance(value, Fraction) else value.low.limit_denominator(10**6)


def _rounder(family: TypedFamily, points: Points) -> Shattered | None:
    """The solver's fractions are seldom ones that a student would want to copy."""
    for grid in (1, 10, 100):
        near = tuple(tuple(Fraction(round(grid * each), grid) for each in p) for p in points)
        if near == points:
            break
        if _obstacle(labeller := Labeller(family, near), 0.25) is None:
            return _shown(labeller)
    return None
