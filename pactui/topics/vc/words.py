"""The built-in families' labellings, in words."""

from fractions import Fraction
from math import isfinite
from string import ascii_uppercase

from pactui.notation.numbers import print_number
from pactui.report.wording import listed
from pactui.theory.bits import members
from pactui.topics.vc.theory.shattering import (
    FAMILIES,
    AnyPoints,
    Box,
    HalfPlane,
    Separator,
    obstacle,
    separators,
)

ONE = {
    "thresholds": "threshold",
    "intervals": "interval",
    "two-intervals": "pair of intervals",
    "half-planes": "half-plane",
    "rectangles": "rectangle",
}

WHY_NO_MORE = {
    "thresholds": "Of any 2 points, the left cannot be + while the right is −.",
    "intervals": "No 3 points can be labelled + − + from left to right.",
    "two-intervals": "No 5 points can be labelled + − + − + from left to right.",
    "half-planes": "Of any 4 points, one lies among the others or two segments cross.",
    "rectangles": "Of any 5 points, one lies in the box round the four outermost.",
}


def plural(family: str) -> str:
    return "pairs of intervals" if family == "two-intervals" else family


def name(index: int) -> str:
    return ascii_uppercase[index]


def named(mask: int) -> str:
    return listed([name(index) for index in members(mask)])


def blame(labelling: int, blamed: int) -> str:
    """Such as 'A+, C+ and B−'."""
    marks = signs(labelling, blamed.bit_length())
    return listed([name(i) + marks[i] for i in members(blamed)], 12)


def signs(labelling: int, count: int) -> str:
    return "".join("+" if labelling >> i & 1 else "−" for i in range(count))


def describe(separator: Separator) -> str:
    return " or ".join(map(_inequality, separator)) or "one placed clear of every point"


def _inequality(part: Box | HalfPlane) -> str:
    if isinstance(part, HalfPlane):
        side = 1 if (part.a or part.b) > 0 else -1  # so that the first term needs no sign
        terms = " ".join(
            f"{'−' if weight < 0 else '+'} {abs(weight) if abs(weight) > 1 else ''}{letter}"
            for weight, letter in ((side * part.a, "x"), (side * part.b, "y"))
            if weight
        )
        relation = "≥" if side > 0 else "≤"
        text = f"{terms.removeprefix('+ ')} {relation} {print_number(side * part.c)}"
    elif not isfinite(part.right):
        text = f"x ≥ {_side(part.left)}"
    else:
        text = f"{_side(part.left)} ≤ x ≤ {_side(part.right)}"
        if isfinite(part.top):
            text += f", {_side(part.bottom)} ≤ y ≤ {_side(part.top)}"
    return text.replace("-", "−")


def _side(value: Fraction | float) -> str:
    return print_number(Fraction(value))


def verdict(family: str, points: AnyPoints, labelling: int) -> str:
    """How the labelling is given, or why it cannot be."""
    separator = separators(family, points).get(labelling)
    if separator is None:
        return f"No {ONE[family]} gives this: {_why_not(family, points, labelling)}."
    return f"This {ONE[family]} gives it: {describe(separator)}."


def _why_not(family: str, points: AnyPoints, labelling: int) -> str:
    blamed = obstacle(family, points, labelling)
    plus, minus = blamed & labelling, blamed & ~labelling
    first, *_, last = (points[i] for i in members(blamed))
    together = first == last if FAMILIES[family].planar else first[0] == last[0]
    if blamed.bit_count() == 2 and together:
        return f"{named(blamed)} are at the same place, so they must share a label"
    forced = f"one that holds {named(plus)} also holds {named(minus)}"
    match family:
        case "thresholds":
            return f"{forced}, which lies to its right"
        case "intervals":
            return f"{forced}, which lies between"
        case "two-intervals":
            return f"{named(minus)} cut {named(plus)} apart, so they need three intervals"
        case "rectangles":
            return forced
    if plus.bit_count() == minus.bit_count():
        return f"the segment between {named(plus)} crosses that between {named(minus)}"
    inner, outer = sorted((plus, minus), key=int.bit_count)
    shape = "on the segment between" if outer.bit_count() == 2 else "inside the triangle of"
    return f"{named(inner)} lies {shape} {named(outer)}, so it falls on their side of any line"
