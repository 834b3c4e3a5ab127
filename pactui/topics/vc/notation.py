"""The lab's points, as in `2,3 (-5, 7/2)`, and a member's parameters."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from pactui.errors import InputError
from pactui.notation.families.points import print_places
from pactui.notation.numbers import parse_number
from pactui.notation.tokens import quoted, require_short
from pactui.report.wording import listed
from pactui.theory import limits
from pactui.theory.families import limits as family_limits
from pactui.theory.families.family import Place, TypedFamily

_NUMBER = r"[-+]?(?:[0-9]+/0*[1-9][0-9]*|(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:e-?[0-9]{1,2})?)"
# "2, 3" could be one point or two, so without brackets a comma may not be followed by a gap.
_POINT = re.compile(
    rf"\(\s*({_NUMBER}(?:\s*,\s*{_NUMBER})*)\s*\),?|({_NUMBER}(?:,{_NUMBER})*)(?![^\s;(])"
)
_GAP = re.compile(r"[\s;]*")


@lru_cache(maxsize=8)
def parse_points(text: str) -> tuple[Place, ...]:
    """Of any family. A lone number is a point of the line, and a missing coordinate is 0."""
    require_short(text)
    points, at = [], 0
    while (at := _after_gap(text, at)) < len(text):
        found = _POINT.match(text.replace("−", "-"), at)
        if not found:
            raise InputError("Write points as in 2,3 -1,0.5, or on a line as in 1 2 7/2.", text, at)
        point = tuple(map(Fraction, (found[1] or found[2]).split(",")))
        if any(max(abs(x.numerator), x.denominator) >= 10**family_limits.DIGITS for x in point):
            limit = f"the limit is {family_limits.DIGITS} digits"
            raise InputError(f"That number is too long; {limit}.", text, at)
        points.append(point)
        at = found.end()
    limits.require(len(points), limits.SHATTER_POINTS, "points to shatter")
    return padded(points, max([2, *map(len, points)]))


def padded(points: Sequence[Place], width: int) -> tuple[Place, ...]:
    """Each cut, or filled up with 0s, to that many coordinates."""
    return tuple((*point, *[Fraction(0)] * width)[:width] for point in points)


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def print_points(points: Sequence[Sequence[Fraction | int]]) -> str:
    places = [tuple(map(Fraction, point)) for point in points]
    on_line = all(len(place) <= 2 and not any(place[1:]) for place in places)
    return print_places(padded(places, 1) if on_line else places)


def parse_member(text: str, family: TypedFamily) -> dict[str, Fraction]:
    """`a = 1, b = 7/2`, or just the numbers in the parameters' order."""
    require_short(text)
    names, values = family.parameters, {}
    parts = re.sub(r"\s*=\s*", "=", text).replace(",", " ").replace(";", " ").split()
    if len(parts) != len(names):
        raise InputError(f"Give one number for each of {listed(names, len(names))}.")
    for position, part in zip(names, parts, strict=True):
        name, _, number = part.rpartition("=")
        if name and name not in names:
            raise InputError(f"{quoted(name)} is not a parameter of this family.")
        values[name or position] = Fraction(parse_number(number))
    if missing := [name for name in names if name not in values]:
        raise InputError(f"Give a number for {listed(missing)} too.")
    if not family.allows(values):
        raise InputError("The family's 'where' or 'for' rules those numbers out.")
    return {name: values[name] for name in names}
