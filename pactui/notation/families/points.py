"""Points for a typed family: `0,0 4,0 -1,2.5` or `(0, 0) (4, 0)`, and on a line `1 2 7/2`."""

import re
from collections.abc import Sequence
from fractions import Fraction

from pactui.errors import InputError
from pactui.notation.numbers import print_number
from pactui.notation.tokens import quoted, require_short
from pactui.theory.families import limits
from pactui.theory.families.family import Place, TypedFamily

_POINT = re.compile(r"[(\[]([^()\[\]]*)[)\]]|[^\s;,(){}\[\]]+(?:,[^\s;,(){}\[\]]+)*|[()\[\]]")
_LONE = re.compile(r"[^\s;,(){}\[\]]+")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+/[0-9]*[1-9][0-9]*|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e-?[0-9])?)")


def parse_places(text: str, family: TypedFamily) -> tuple[Place, ...]:
    require_short(text)
    names, points = family.coordinates, []
    # On a line, "1,2,3" is three points; but "0,0 4,0" was meant for the plane.
    is_list = len(names) == 1 and not re.search(r"[^\s,;]\s+[^\s,;]|[(\[]", text.strip())
    for found in (_LONE if is_list else _POINT).finditer(text):
        spelt, at = found[0], found.start()
        parts = spelt.strip("()[]").replace("−", "-").split(",")
        point = tuple(_coordinate(part.strip() or spelt, text, at) for part in parts)
        if len(point) != len(names):
            example = " ".join(",".join([digit] * len(names)) for digit in "12")
            raise InputError(
                f"{quoted(spelt)} does not fit the family, whose points give {', '.join(names)}. "
                f"Write them as in {example}.",
                text,
                at,
            )
        for name, value in family.at(point).items():
            if not family.in_range({name: value}):
                span = family.ranges[name]
                allowed = f"{name} is a whole number in {span.start}..{span.stop - 1}"
                raise InputError(f"{quoted(spelt)} is not in the domain: {allowed}.", text, at)
        points.append(point)
    return tuple(points)


def _coordinate(part: str, text: str, at: int) -> Fraction:
    if not _NUMBER.fullmatch(part):
        raise InputError(f"{quoted(part)} is not a number such as 3, -2.5 or 7/2.", text, at)
    if len(part) > limits.DIGITS:
        raise InputError(f"That number is too long; the limit is {limits.DIGITS} digits.", text, at)
    return Fraction(part)


def print_place(point: Place) -> str:
    return ",".join(map(print_number, point))


def print_places(points: Sequence[Place]) -> str:
    return " ".join(map(print_place, points))
