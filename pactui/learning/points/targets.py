"""Typed targets for the learners on real points, and how they are shown."""

from collections.abc import Sequence
from fractions import Fraction

from pactui.errors import InputError, faults_about
from pactui.notation.numbers import print_number, show_number
from pactui.notation.real_points import parse_half_spaces
from pactui.setups.setup import one_of
from pactui.theory.points.labelled import Plane
from pactui.theory.points.tightest_fit import SIDES, FitTarget, Region

SIDE_KEYS = ("left", "right", "bottom", "top")
_EXAMPLES = {
    "threshold": "x >= 0.3",
    "interval": "0.2 <= x <= 0.7",
    "rectangle": "0.2 <= x <= 0.7 and 0.1 <= y <= 0.5",
}


def shape_keys(text: str, wanted: object = None) -> dict[str, object]:
    """The sides of a typed target, cut to the unit square, and the simplest shape that it is."""
    planes = parse_half_spaces(text)
    low, high = [Fraction(0)] * 2, [Fraction(1)] * 2
    for weights, bias in planes:
        (axis, weight), *others = ((i, w) for i, w in enumerate(weights) if w)
        if others or axis > 1:
            example = _EXAMPLES["rectangle"]
            raise InputError(f"Each side must compare x or y with a number, as in {example}.")
        if weight > 0:
            low[axis] = max(low[axis], -bias / weight)
        else:
            high[axis] = min(high[axis], -bias / weight)
    if low[0] >= high[0] or low[1] >= high[1]:
        raise InputError("It has no mass: points fall between 0 and 1, and none is in it.")
    on_line = "threshold" if low[0] == 0 or high[0] == 1 else "interval"
    simplest = "rectangle" if len(planes[0].weights) > 1 else on_line
    if wanted is None:
        shape = "interval" if simplest == "threshold" and len(planes) > 1 else simplest
    else:
        with faults_about("shape"):
            shape = one_of(*SIDES)(str(wanted))
    if SIDES[shape] < SIDES[simplest]:
        raise InputError(f"That is no {shape}, such as {_EXAMPLES[shape]}. Use --shape {simplest}.")
    sides = map(print_number, (low[0], high[0], low[1], high[1]))
    named = SIDE_KEYS if shape == "rectangle" else SIDE_KEYS[:2]
    return {"shape": shape, **dict(zip(named, sides, strict=False))}


def read_plane(text: str) -> Plane:
    plane, *others = parse_half_spaces(text)
    if others:
        raise InputError("The perceptron's target is one inequality, such as x + 2y >= 0.3.")
    if abs(plane.bias) >= sum(map(abs, plane.weights)):
        raise InputError("That plane misses the points, whose coordinates lie between -1 and 1.")
    return plane


def default_plane(dimension: int) -> Plane:
    """x + 2y ≥ 0.3, and so on in turn."""
    return Plane(tuple(Fraction(1 + i % 2) for i in range(dimension)), Fraction(-3, 10))


def show_region(target: FitTarget, region: Region | None, figures: int = 4) -> str:
    if region is None:
        return "empty"
    sides = [
        (show_number(low, figures), name, show_number(high, figures))
        for low, name, high in zip(region.low, "xy", region.high, strict=False)
    ]
    if target.shape == "threshold":
        return f"x ≥ {sides[0][0]}" if target.rising else f"x ≤ {sides[0][2]}"
    return " and ".join(map(" ≤ ".join, sides))


def signed(number: Fraction | float, figures: int = 4) -> str:
    return show_number(number, figures).replace("-", "−")


def show_point(point: Sequence[Fraction], most: int = 6) -> str:
    return f"({', '.join(map(signed, point[:most]))}{', …' if len(point) > most else ''})"


def show_plane(plane: Plane, names: Sequence[str], exactly: bool = False) -> str:
    """Where it says 1. Shown `exactly`, it reads back as a target."""
    number, minus, times = (print_number, "-", "*") if exactly else (show_number, "−", "·")
    terms = []
    for weight, name in (*zip(plane.weights, names, strict=True), (plane.bias, "")):
        size = "" if name and abs(weight) == 1 else number(abs(weight)) + (times if name else "")
        terms += [f"{minus if weight < 0 else '+'} {size}{name}"] if weight else []
    total = " ".join(terms).removeprefix("+ ") or "0"
    return f"{minus + total[2:] if total.startswith(minus) else total} > 0"
