"""Classes that bring inputs of their own, such as attributes with several values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import prod
from typing import TYPE_CHECKING

from pactui.errors import InputError
from pactui.notation.formulas import parse_formula
from pactui.notation.printing import print_formula
from pactui.notation.rows import parse_label
from pactui.notation.tokens import quoted
from pactui.notation.vocabulary import Variable, Vocabulary
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept
from pactui.theory.classes.attributes import AttributeConjunctions
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.families.limits import DOMAIN
from pactui.theory.sampling.distributions import Points
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.stream import Dice

if TYPE_CHECKING:
    from pactui.files.tables.dataset import Dataset


_ROW = re.compile(r"(?:\([^()]*\)|[^\s;:()]+)\s*(?::\s*[^\s;,]*)?|[^\s;,]")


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


attribute_domain = lru_cache(maxsize=4)(AttributeDomain)


def attributes_of(dataset: "Dataset") -> AttributeConjunctions:
    """One attribute for each of a table's columns."""
    vocabulary, values, zeros = dataset.vocabulary, [], 0
    for column, mask in zip(dataset.reading.features, vocabulary.columns.values(), strict=True):
        last = vocabulary.variables[mask.bit_length() - 1]
        two = len(column.keys) > 1 or last.opposite is not None or last.words is not None
        values.append(max(mask.bit_count(), 1 + two))
        zeros |= mask if values[-1] == 1 and column.keys == ("0",) else 0
    return AttributeConjunctions.over(tuple(values), zeros)
