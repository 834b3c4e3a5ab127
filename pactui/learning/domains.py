"""Classes that bring inputs of their own: attributes with several values, and finite families."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import prod

from pactui.errors import InputError
from pactui.files.tables.dataset import Dataset
from pactui.notation.families.points import print_place
from pactui.notation.families.printing import print_condition, print_family
from pactui.notation.families.reading import parse_family
from pactui.notation.formulas import parse_formula
from pactui.notation.printing import print_formula
from pactui.notation.rows import parse_label
from pactui.notation.tokens import quoted, require_short
from pactui.notation.vocabulary import Variable, Vocabulary
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.attributes import AttributeConjunctions
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.finite_family import FamilyMember, FiniteFamily
from pactui.theory.families.family import Condition, holds
from pactui.theory.families.limits import DOMAIN
from pactui.theory.sampling.distributions import Points
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.stream import Dice

_ROW = re.compile(r"(?:\([^()]*\)|[^\s;:()]+)\s*(?::\s*[^\s;,]*)?|[^\s;,]")
_SETTING = re.compile(r"\s*(\w+)\s*=\s*([-+]?[0-9]{1,10})\s*")


class Domain(ABC):
    """A class, and the inputs that it labels. An input is typed as its cells: 1,2."""

    over: HypothesisClass
    vocabulary: Vocabulary
    title: str

    @property
    @abstractmethod
    def inputs(self) -> Sequence[int]: ...

    @abstractmethod
    def read_formula(self, text: str) -> Concept: ...

    @property
    def example(self) -> str:
        """A formula to show how one is typed. It is the same whatever the target."""
        return print_formula(self.over.random_member(Dice(0, 1)), self.vocabulary)

    def print_input(self, x: int) -> str:
        return ",".join(self.vocabulary.cells(x))

    @cached_property
    def _named(self) -> dict[str, int]:
        return {self.print_input(x): x for x in self.inputs}

    def read_input(self, text: str) -> tuple[int, bool | None]:
        """One input, and its label if it has one."""
        cells, colon, label = text.partition(":")
        x = self._named.get("".join(cells.split()).strip("(),").replace("−", "-"))
        if x is None:
            first, last = (self.print_input(self.inputs[i]) for i in (0, -1))
            raise InputError(
                f"{quoted(cells.strip())} is no input here. They give "
                f"{','.join(self.vocabulary.columns)}, from {first} to {last}."
            )
        return x, parse_label(label) if colon else None

    def read_rows(self, text: str) -> Sample:
        rows = []
        for found in _ROW.finditer(text):
            if found[0] == ",":
                continue
            x, label = self.read_input(found[0])
            if label is None:
                raise InputError(f"Add a label, as in {self.print_input(x)}:1.", text, found.end())
            rows.append(Example(x, label))
        limits.require(len(rows), limits.EXAMPLES, "rows")
        return Sample.of(rows, self.over.n)

    def distribution(self, text: str, target: Concept) -> Points:
        """As with bits, uniform stands in for balanced where a label never occurs."""
        name = text.strip().lower()
        if name not in ("uniform", "balanced"):
            raise InputError("this class has inputs of its own: choose uniform or balanced.")
        labels = [target(x) and name == "balanced" for x in self.inputs]
        sizes = {label: labels.count(label) for label in set(labels)}
        masses = [Fraction(1, len(sizes) * sizes[label]) for label in labels]
        return Points(self.over.n, tuple(zip(self.inputs, masses, strict=True)))


class AttributeDomain(Domain):
    """The attributes are a1, a2, …, and their values 1, 2, …"""

    over: AttributeConjunctions

    def __init__(self, values: tuple[int, ...]) -> None:
        self.over = AttributeConjunctions.over(values)
        limits.require(self.over.n, limits.TARGET_VARIABLES, "variables in a target")
        limits.require(prod(values), DOMAIN, "different rows")
        variables = []
        for number, count in enumerate(values, 1):
            each = [Variable(f"a{number}", str(value + 1)) for value in range(count)]
            variables += [replace(each[0], opposite="2")] if count == 2 else each
        self.vocabulary = Vocabulary(tuple(variables))
        self.title = f"attribute conjunctions with {', '.join(map(str, values))} values"

    @cached_property
    def inputs(self) -> Sequence[int]:
        return list(self.over.rows())

    def read_formula(self, text: str) -> Concept:
        return parse_formula(text, self.vocabulary)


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


attribute_domain = lru_cache(maxsize=4)(AttributeDomain)
family_domain = lru_cache(maxsize=4)(FamilyDomain)


def attributes_of(dataset: Dataset) -> AttributeConjunctions:
    """One attribute for each of a table's columns."""
    vocabulary, values, zeros = dataset.vocabulary, [], 0
    for column, mask in zip(dataset.reading.features, vocabulary.columns.values(), strict=True):
        last = vocabulary.variables[mask.bit_length() - 1]
        two = len(column.keys) > 1 or last.opposite is not None or last.words is not None
        values.append(max(mask.bit_count(), 1 + two))
        zeros |= mask if values[-1] == 1 and column.keys == ("0",) else 0
    return AttributeConjunctions.over(tuple(values), zeros)
