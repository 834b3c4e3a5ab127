"""A condition on a point, with parameters, as it was typed; and its value in exact arithmetic."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Generic, TypeVar

Leaf = TypeVar("Leaf")

Place = tuple[Fraction, ...]
"""A point: a value for each coordinate."""


@dataclass(frozen=True)
class Calculation:
    """`+`, `*`, `min` or `max` of several operands, `-` or `abs` of one, or `/`: 1 over one."""

    sign: str
    operands: tuple["Quantity", ...]


@dataclass(frozen=True)
class Raised:
    base: "Quantity"
    exponent: int


Quantity = Fraction | str | Calculation | Raised
"""A string is the name of a coordinate or a parameter."""


@dataclass(frozen=True)
class ComparisonChain:
    """a ≤ x < b has three sides and two relations."""

    sides: tuple[Quantity, ...]
    relations: tuple[str, ...]


@dataclass(frozen=True)
class Joined(Generic[Leaf]):
    """`and`, `or` or `xor` of any number of parts, or `not` of one."""

    word: str
    parts: tuple["Leaf | Joined[Leaf]", ...]


Condition = ComparisonChain | Joined[ComparisonChain]
ALWAYS: Condition = Joined("and", ())

RELATIONS: dict[str, Callable[[Fraction, Fraction], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
    "=": operator.eq,
    "≠": operator.ne,
}
_CALCULATIONS: dict[str, Callable[[list[Fraction]], Fraction]] = {
    "+": lambda values: sum(values[1:], values[0]),
    "*": lambda values: prod(values[1:], start=values[0]),
    "-": lambda values: -values[0],
    "/": lambda values: 1 / values[0],
    "abs": lambda values: abs(values[0]),
    "min": min,
    "max": max,
}


def value_of(quantity: Quantity, values: Mapping[str, Fraction]) -> Fraction:
    """Raises ZeroDivisionError where it has none."""
    match quantity:
        case str():
            return values[quantity]
        case Calculation(sign, operands):
            return _CALCULATIONS[sign]([value_of(each, values) for each in operands])
        case Raised(base, exponent):
            return value_of(base, values) ** exponent
    return quantity


def truth(formula: Leaf | Joined[Leaf], of_leaf: Callable[[Leaf], bool]) -> bool:
    if not isinstance(formula, Joined):
        return of_leaf(formula)
    joined: Joined[Leaf] = formula
    truths = (truth(part, of_leaf) for part in joined.parts)
    if formula.word == "xor":
        return sum(truths) % 2 == 1
    if formula.word == "or":
        return any(truths)
    return all(truths) == (formula.word == "and")


def leaves(formula: Leaf | Joined[Leaf]) -> Iterator[Leaf]:
    if isinstance(formula, Joined):
        joined: Joined[Leaf] = formula
        for part in joined.parts:
            yield from leaves(part)
    else:
        yield formula


def holds(condition: Condition, values: Mapping[str, Fraction]) -> bool:
    """A comparison that divides by zero is false."""

    def compare(chain: ComparisonChain) -> bool:
        try:
            sides = [value_of(side, values) for side in chain.sides]
        except ZeroDivisionError:
            return False
        links = zip(chain.relations, sides, sides[1:], strict=False)
        return all(RELATIONS[relation](left, right) for relation, left, right in links)

    return truth(condition, compare)


def pieces(quantity: Quantity) -> Iterator[Quantity]:
    """It, and every quantity inside it, from left to right."""
    yield quantity
    if isinstance(quantity, Raised):
        yield from pieces(quantity.base)
    elif isinstance(quantity, Calculation):
        for operand in quantity.operands:
            yield from pieces(operand)


def names_in(*quantities: Quantity) -> list[str]:
    inside = (piece for quantity in quantities for piece in pieces(quantity))
    return list(dict.fromkeys(piece for piece in inside if isinstance(piece, str)))


def sides_of(condition: Condition) -> list[Quantity]:
    chains: Iterator[ComparisonChain] = leaves(condition)
    return [side for chain in chains for side in chain.sides]


def divisors_in(*quantities: Quantity) -> list[Quantity]:
    inside = (piece for quantity in quantities for piece in pieces(quantity))
    found = (p.operands[0] for p in inside if isinstance(p, Calculation) and p.sign == "/")
    return list(dict.fromkeys(found))


@dataclass(frozen=True)
class TypedFamily:
    """Each allowed choice of the parameters is a member: the points where the condition holds."""

    condition: Condition
    coordinates: tuple[str, ...]
    parameters: tuple[str, ...]
    where: Condition = ALWAYS
    whole: tuple[tuple[str, range], ...] = ()
    """The names that `for` limits to whole numbers."""

    @property
    def ranges(self) -> dict[str, range]:
        return dict(self.whole)

    @property
    def has_finite_parameters(self) -> bool:
        return self.ranges.keys() >= set(self.parameters)

    @property
    def has_finite_domain(self) -> bool:
        return self.ranges.keys() >= set(self.coordinates)

    def in_range(self, values: Mapping[str, Fraction]) -> bool:
        limited = ((values[name], span) for name, span in self.whole if name in values)
        return all(value.denominator == 1 and int(value) in span for value, span in limited)

    def allows(self, parameters: Mapping[str, Fraction]) -> bool:
        return self.in_range(parameters) and holds(self.where, parameters)

    def at(self, point: Place) -> dict[str, Fraction]:
        return dict(zip(self.coordinates, point, strict=True))

    def label(self, parameters: Mapping[str, Fraction], point: Place) -> bool:
        return holds(self.condition, {**parameters, **self.at(point)})
