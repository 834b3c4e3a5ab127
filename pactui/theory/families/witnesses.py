"""A witness is a choice of parameters. Whoever proposes one, only this check is believed."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from pactui.theory.families.family import Place, TypedFamily, truth
from pactui.theory.families.roots import Root, is_at_least_zero
from pactui.theory.families.signs import Signs, polynomials_in, sign_form

Witness = Mapping[str, Fraction | Root]

_GRIDS = (1, 2, 10, 100, 10**4, 10**8)


def labelling_by(family: TypedFamily, witness: Witness, points: Sequence[Place]) -> int | None:
    """Bit i is the label of point i. None if the family does not allow these parameters."""
    rational = {name: value for name, value in witness.items() if isinstance(value, Fraction)}
    roots = {name: value for name, value in witness.items() if isinstance(value, Root)}
    if not roots:
        if not family.allows(rational):
            return None
        return sum(family.label(rational, point) << i for i, point in enumerate(points))

    def holds(formula: Signs, values: dict[str, Fraction]) -> bool:
        return truth(formula, lambda each: is_at_least_zero(each.given(values), roots))

    form = sign_form(family)
    real = all(root.exists and name not in family.ranges for name, root in roots.items())
    if not (real and family.in_range(rational) and holds(form.where, rational)):
        return None
    labels = (holds(form.condition, rational | family.at(point)) for point in points)
    return sum(label << i for i, label in enumerate(labels))


@lru_cache(maxsize=32)
def _only_squared(family: TypedFamily) -> list[str]:
    """Their sign does not matter, and a radius reads better without one."""
    form = sign_form(family)
    compared = polynomials_in(form.condition) + polynomials_in(form.where)
    monomials = [monomial for each in compared for monomial, _ in each.terms]
    return [name for name in family.parameters if not any(m.count(name) % 2 for m in monomials)]


def checked(
    family: TypedFamily, witness: Witness, points: Sequence[Place], labelling: int
) -> Witness | None:
    """The roundest numbers nearby that give the labelling; None if not even the witness does."""
    near = {
        name: value.within(Fraction(1, 10**10)).low if isinstance(value, Root) else value
        for name, value in witness.items()
    }
    near |= {name: abs(near[name]) for name in _only_squared(family)}
    for grid in _GRIDS:
        rounded = {name: Fraction(round(value * grid), grid) for name, value in near.items()}
        agrees = (family.label(rounded, p) == labelling >> i & 1 for i, p in enumerate(points))
        if family.allows(rounded) and all(agrees):
            return rounded
    return witness if labelling_by(family, witness, points) == labelling else None
