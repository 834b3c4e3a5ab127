"""Conjunctions over attributes of any number of values (Mitchell, Machine Learning, chapter 2)."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from itertools import product
from math import prod
from operator import and_

from pactui.theory.boolean.concepts import Concept, Conjunction, literal
from pactui.theory.classes.base import HypothesisClass, Terminology
from pactui.theory.classes.products import ChosenTests, Tests
from pactui.theory.precise import ln
from pactui.theory.sampling.stream import Dice


def width_of(values: int) -> int:
    """As in a table: two values share a variable, and otherwise each has its own."""
    return values if values > 2 else 1


@dataclass(frozen=True, kw_only=True)
class AttributeConjunctions(HypothesisClass):
    values: tuple[int, ...] = ()
    """How many values each attribute has. With none given, each variable is an attribute."""
    zeros: int = 0
    """The mask of the attributes of one value whose variable is 0 there."""

    name = "attribute-conjunction"
    terminology = Terminology(
        "attribute conjunctions",
        "attribute conjunction",
        "Each attribute must have one given value, or is free. It may also be false.",
    )

    @staticmethod
    def over(values: tuple[int, ...], zeros: int = 0) -> "AttributeConjunctions":
        return AttributeConjunctions(sum(map(width_of, values)), values=values, zeros=zeros)

    @property
    def counts(self) -> Sequence[int]:
        return self.values or (2,) * self.n

    @property
    def attributes(self) -> list[Tests]:
        found: list[Tests] = []
        first = 0
        for count in self.counts:
            if count == 2:
                found.append((literal(first), literal(first, True)))
            else:
                variables = range(first, first + count)
                found.append(tuple(literal(v, bool(self.zeros >> v & 1)) for v in variables))
            first += width_of(count)
        return found

    def rows(self) -> Iterator[int]:
        """The inputs in which every attribute has exactly one value."""
        return (sum(test.plain for test in tests) for tests in product(*self.attributes))

    def _ln_forms(self) -> Decimal:
        return ln(self._forms)

    @property
    def _forms(self) -> int:
        return prod(count + 1 for count in self.counts) + 1

    def size_formula(self, show: Callable[[Decimal], str]) -> str:
        powers = Counter(count + 1 for count in self.counts).items()
        return "·".join(f"{base}^{times}".removesuffix("^1") for base, times in powers) + "+1"

    @property
    def distinct_functions(self) -> int:
        """To test an attribute of one value is to leave it free."""
        return prod(count + 1 for count in self.counts if count > 1) + 1

    @property
    def vc_dimension(self) -> int:
        """Among three or more shattered rows, each needs its own attribute to be left out alone."""
        varying = sum(count > 1 for count in self.counts)
        return max(varying, 2) if varying else 1

    def members(self) -> ChosenTests:
        return ChosenTests(self.attributes, with_false=True)

    def random_member(self, dice: Dice) -> Concept:
        attributes = dice.shuffled(self.attributes)
        return reduce(
            and_, map(dice.choice, attributes[: (len(attributes) + 1) // 2]), Conjunction()
        )
