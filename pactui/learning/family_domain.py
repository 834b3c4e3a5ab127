"""The points of a finite family, as the inputs of a learning run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from pactui.errors import InputError
from pactui.learning.domains import Domain
from pactui.notation.families.points import print_place
from pactui.notation.families.printing import print_condition, print_family
from pactui.notation.families.reading import parse_family
from pactui.notation.tokens import require_short
from pactui.notation.vocabulary import Variable, Vocabulary
from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.finite_family import FamilyMember, FiniteFamily
from pactui.theory.families.family import Condition, holds

_SETTING = re.compile(r"\s*(\w+)\s*=\s*([-+]?[0-9]{1,10})\s*")


@dataclass(frozen=True)
class PointNames(Vocabulary):
    """A column for each coordinate. An input is the number of a point."""

    points: tuple[str, ...] = ()

    def cells(self, x: int) -> list[str]:
        return self.points[x].split(",")


@dataclass(frozen=True)
class TypedSet(FamilyMember):
    """The points that meet a condition of the user's, in the family or not."""

    condition: str

    def written(self) -> str:
        return self.condition


class FamilyDomain(Domain):
    over: FiniteFamily

    def __init__(self, text: str) -> None:
        self.over = FiniteFamily.of(parse_family(text))
        family = self.over.family
        self.title = print_family(family)
        widest = (
            max(str(span[0]), str(span[-1]), key=len)
            for span in map(family.ranges.__getitem__, family.coordinates)
        )
        columns = tuple(map(Variable, family.coordinates, widest))
        self.vocabulary = PointNames(columns, points=tuple(map(print_place, self.over.points)))

    @property
    def inputs(self) -> Sequence[int]:
        return range(len(self.over.points))

    def read_formula(self, text: str) -> Concept:
        """A member by its parameters, as a = 2, b = 4; or any condition, as 2 <= x <= 4."""
        require_short(text)
        family, settings = self.over.family, map(_SETTING.fullmatch, text.split(","))
        values = {found[1]: Fraction(found[2]) for found in settings if found}
        if values and values.keys() == set(family.parameters):
            if not family.allows(values):
                raise InputError("The family does not allow those parameters.")
            named = tuple((name, int(values[name])) for name in family.parameters)
            return FamilyMember(self.over.n, self._meeting(family.condition, values), named)
        typed = None if values.keys() & set(family.parameters) else parse_family(text)
        if typed is None or typed.parameters or set(typed.coordinates) - set(family.coordinates):
            raise InputError(
                f"Give every parameter, as in {self.example}, or a condition "
                f"on {', '.join(family.coordinates)} alone."
            )
        positives = self._meeting(typed.condition, {})
        return TypedSet(self.over.n, positives, (), print_condition(typed.condition))

    def _meeting(self, condition: Condition, values: dict[str, Fraction]) -> int:
        places = map(self.over.family.at, self.over.points)
        return sum(holds(condition, values | place) << x for x, place in enumerate(places))


family_domain = lru_cache(maxsize=4)(FamilyDomain)
