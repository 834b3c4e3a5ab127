"""Reads a family: a condition, then `where` and `for` in either order."""

from dataclasses import dataclass
from fractions import Fraction

from pactui.errors import InputError
from pactui.notation.families.conditions import ConditionReader
from pactui.notation.families.names import coordinates_among, looks_like_coordinate, split_products
from pactui.notation.families.tokens import NAME, NUMBER, tokenise
from pactui.notation.tokens import Token, require_short
from pactui.theory.families import limits
from pactui.theory.families.family import (
    ComparisonChain,
    Condition,
    Joined,
    TypedFamily,
    divisors_in,
    names_in,
    sides_of,
)
from pactui.theory.families.signs import sign_form
from pactui.theory.families.tables import combinations_of
from pactui.theory.limits import require

_LARGEST_END = 10**9


@dataclass(frozen=True)
class FamilyReading:
    family: TypedFamily
    notes: tuple[str, ...]
    """How anything doubtful was read."""


def parse_family(text: str) -> TypedFamily:
    return read_family(text).family


def read_family(text: str) -> FamilyReading:
    require_short(text)
    tokens, notes = split_products(tokenise(text))
    if not tokens:
        raise InputError("Give a condition on a point, such as a <= x <= b.")
    reader = ConditionReader(text, tokens)
    condition = reader.condition()
    names = names_in(*sides_of(condition))
    coordinates = coordinates_among(names)
    if not coordinates:
        raise InputError(
            "The condition names no coordinate. Call the point x, y, z or x1, x2, …; "
            "every other name is a parameter."
        )
    constraints: list[Condition] = []
    ranges: dict[str, range] = {}
    while True:
        reader.accept(",")
        if reader.accept("where"):
            constraints += _constraints(reader, tokens, coordinates)
        elif reader.accept("for"):
            _read_ranges(reader, ranges)
        else:
            break
    reader.finish()
    names += names_in(*(side for each in constraints for side in sides_of(each)))
    parameters = sorted(set(names) - set(coordinates))
    for token in tokens:
        if token.kind == NAME and token.value not in names:
            raise reader.fault(f"{token.value} is under 'for', but not in the condition.", token)
    if numbered := [name for name in parameters if looks_like_coordinate(name)]:
        notes.append(f"The point is {', '.join(coordinates)}, so {numbered[0]} is a parameter.")
    for divisor in divisors_in(*sides_of(condition)):
        if set(names_in(divisor)) & set(coordinates):
            notes.append("A comparison is false at a point where it would divide by zero.")
        else:
            constraints.append(ComparisonChain((divisor, Fraction(0)), ("≠",)))
    where: Condition = Joined("and", tuple(dict.fromkeys(constraints)))
    whole = tuple(sorted(ranges.items(), key=lambda item: item[0]))
    family = TypedFamily(condition, tuple(coordinates), tuple(parameters), where, whole)
    _require_within_limits(family)
    return FamilyReading(family, tuple(dict.fromkeys(notes)))


def _require_within_limits(family: TypedFamily) -> None:
    require(len(family.coordinates), limits.COORDINATES, "coordinates")
    require(len(family.parameters), limits.PARAMETERS, "parameters")
    if family.has_finite_parameters:
        members = combinations_of(family, family.parameters)
        require(members, limits.MEMBERS, "members (choices of parameters)")
    sign_form(family)


def _constraints(
    reader: ConditionReader, tokens: list[Token], coordinates: list[str]
) -> list[Condition]:
    start = reader.next.start
    found = reader.constraints()
    for token in tokens:
        inside = start <= token.start < reader.next.start and token.kind == NAME
        if inside and token.value in coordinates:
            raise reader.fault(
                f"'where' constrains parameters, and {token.value} is a coordinate. "
                "Join that part to the condition with 'and'.",
                token,
            )
    return found


def _read_ranges(reader: ConditionReader, ranges: dict[str, range]) -> None:
    while True:
        listed = [_name(reader)]
        while reader.accept(",", "and"):
            listed.append(_name(reader))
        if not reader.accept("in", "="):
            raise reader.expected("'in' and a range, such as 1..6,")
        opener = reader.accept("{", "[")
        first = reader.next
        low = _end(reader)
        reader.accept(",")
        if not reader.accept(".."):
            raise reader.fault("Write a range as 1..6. For a few values: where s in {-1, 1}.")
        reader.accept(",")
        high = _end(reader)
        if opener:
            reader.close(opener)
        if low > high:
            raise reader.fault(f"The range {low}..{high} is empty: put the low end first.", first)
        for token in listed:
            if token.value in ranges:
                raise reader.fault(f"{token.value} is given two ranges.", token)
            ranges[token.value] = range(low, high + 1)
        reader.accept(",", "and")
        if reader.next.kind != NAME:
            return


def _name(reader: ConditionReader) -> Token:
    if reader.next.kind != NAME:
        raise reader.expected("the name of a parameter or coordinate")
    return reader.take()


def _end(reader: ConditionReader) -> int:
    sign = reader.accept("-", "+")
    if reader.next.kind != NUMBER:
        raise reader.expected("a whole number")
    token = reader.take()
    value = reader.number(token)
    if value.denominator != 1 or value > _LARGEST_END:
        raise reader.fault(f"A range ends at whole numbers, up to {_LARGEST_END:,} in size.", token)
    return -int(value) if sign and sign.kind == "-" else int(value)
