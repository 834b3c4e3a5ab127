"""A class given by listing its members."""

from dataclasses import dataclass
from decimal import Decimal

from pactui.errors import InputError
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.base import HypothesisClass, Terminology
from pactui.theory.precise import ln


@dataclass(frozen=True, kw_only=True)
class ListedHypotheses(HypothesisClass):
    formulas: tuple[Concept, ...]

    name, repeats_members = "listed", True
    terminology = Terminology("your list", "hypothesis on your list", "The formulas given.")

    def _ln_forms(self) -> Decimal:
        return ln(len(self.formulas))

    def members(self) -> tuple[Concept, ...]:
        if not self.formulas:
            raise InputError("A list needs at least one hypothesis.")
        limits.require(len(self.formulas), limits.VERSION_SPACE, "hypotheses")
        return self.formulas
