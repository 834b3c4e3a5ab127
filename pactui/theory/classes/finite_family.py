"""A typed family with every parameter and coordinate under `for`, as a class to learn over.

An input is the number of a point of the domain, in binary.
"""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

import numpy as np

from pactui.errors import InputError
from pactui.theory.bits import Columns, ones, pack, unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.base import HypothesisClass, Terminology
from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.families.tables import choices, distinct_rows, domain, label_table
from pactui.theory.precise import ln


@dataclass(frozen=True)
class FamilyMember(Concept):
    n: int
    positives: int
    """The bit set of the inputs that it labels 1."""
    parameters: tuple[tuple[str, int], ...]

    def __call__(self, x: int) -> bool:
        return bool(self.positives >> (x & ones(self.n)) & 1)

    def cover(self, columns: Columns) -> int:
        inputs = sum(unpack(columns[i], columns.count).astype(np.intp) << i for i in range(self.n))
        return pack(unpack(self.positives, 1 << self.n)[np.asarray(inputs)])

    @property
    def variables(self) -> int:
        return ones(self.n)

    def written(self) -> str:
        return ", ".join(f"{name} = {value}" for name, value in self.parameters) or "the one member"


@dataclass(frozen=True, kw_only=True)
class FiniteFamily(HypothesisClass):
    family: TypedFamily

    name = "family"
    terminology = Terminology("your family", "member of your family", "The family given.")

    @staticmethod
    def of(family: TypedFamily) -> "FiniteFamily":
        real = [n for n in family.parameters + family.coordinates if n not in family.ranges]
        if real:
            raise InputError(
                f"That family is not finite: {real[0]} can be any real number. "
                f"Limit it, as in 'for {', '.join(real)} in 1..6'."
            )
        return FiniteFamily(max(1, (len(domain(family)) - 1).bit_length()), family=family)

    @cached_property
    def points(self) -> list[Place]:
        """Input x is `points[x]`. Every member labels the inputs past the last point 0."""
        return domain(self.family)

    @cached_property
    def _members(self) -> tuple[FamilyMember, ...]:
        rows, names = choices(self.family), self.family.parameters
        if not len(rows):
            raise InputError("That family has no members: no parameters meet its 'where'.")
        table = label_table(self.family, rows, self.points)
        return tuple(
            FamilyMember(self.n, pack(table[i]), tuple(zip(names, rows[i].tolist(), strict=True)))
            for i in distinct_rows(table)
        )

    def members(self) -> tuple[FamilyMember, ...]:
        return self._members

    def _ln_forms(self) -> Decimal:
        return ln(len(self._members))

    @property
    def distinct_functions(self) -> int:
        return len(self._members)
