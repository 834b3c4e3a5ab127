"""Shattering, the growth function and learning a rectangle, in words."""

from dataclasses import asdict
from fractions import Fraction
from math import comb, isfinite
from string import ascii_uppercase

from pactui.notation.numbers import print_number, show_number
from pactui.report.blocks import Block, Heading, Paragraph, Report, Table
from pactui.report.wording import listed
from pactui.theory import limits
from pactui.theory.bits import members
from pactui.theory.sampling.risk import failure_line
from pactui.topics.vc.theory.rectangles import RUNS, FitStep, SampleSizes, TightestFit
from pactui.topics.vc.theory.shattering import (
    FAMILIES,
    Box,
    HalfPlane,
    Points,
    Separator,
    most_labellings,
    obstacle,
    sauer,
    separators,
    shatters,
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
OUTCOMES = ("It is negative: h stays", "It is positive: h stays", "It is positive: h grows")
_EVENTS = (
    "is negative. h lies inside the target, so it was already right",
    "is positive and inside h already",
    "is positive, but outside h. h grows just enough to hold it",
)


def plural(family: str) -> str:
    return "pairs of intervals" if family == "two-intervals" else family


def name(index: int) -> str:
    return ascii_uppercase[index]


def named(mask: int) -> str:
    return listed([name(index) for index in members(mask)])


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
        text = f"x ≥ {part.left}"
    else:
        text = f"{part.left} ≤ x ≤ {part.right}"
        text += f", {part.bottom} ≤ y ≤ {part.top}" if isfinite(part.top) else ""
    return text.replace("-", "−")


def verdict(family: str, points: Points, labelling: int) -> str:
    """How the labelling is given, or why it cannot be."""
    separator = separators(family, points).get(labelling)
    if separator is None:
        return f"No {ONE[family]} gives this: {_why_not(family, points, labelling)}."
    return f"This {ONE[family]} gives it: {describe(separator)}."


def _why_not(family: str, points: Points, labelling: int) -> str:
    blamed = obstacle(family, points, labelling)
    plus, minus = blamed & labelling, blamed & ~labelling
    first, *_, last = (points[i] for i in members(blamed))
    together = first == last if FAMILIES[family].planar else first.x == last.x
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


def standing(family: str, points: Points) -> str:
    """What these points prove about the VC dimension."""
    m, possible = len(points), len(separators(family, points))
    if m == 0:
        return "Place a point: the aim is the largest set that can be labelled in every way."
    if shatters(family, points):
        return (
            f"Shattered: all {2**m} labellings, so the VC dimension is at least {m}. Add a point?"
        )
    return f"Not shattered: {possible:,} of {2**m:,} labellings. Would another set of {m} do?"


def judge_dimension(family: str, guess: int) -> tuple[bool, str]:
    dimension = FAMILIES[family].dimension
    if guess == dimension:
        return True, f"Some set of {dimension} is shattered. {WHY_NO_MORE[family]}"
    if guess < dimension:
        return False, f"It is higher: some set of {guess + 1} is shattered. One such set is enough."
    return False, f"It is lower. {WHY_NO_MORE[family]}"


def own_growth(family: str, points: Points) -> list[int]:
    """The labellings of the first m points, for m from 0."""
    return [len(separators(family, points[:m])) for m in range(len(points) + 1)]


def growth_table(family: str, points: Points) -> Table:
    shape, own = FAMILIES[family], own_growth(family, points)
    rows = []
    for m in range(1, limits.SHATTER_POINTS + 1):
        most, bound = most_labellings(family, m), sauer(m, shape.dimension)
        known = "" if shape.growth or most == bound else "≥ "
        yours = str(own[m]) if m < len(own) else ""
        rows.append((str(m), yours, f"{known}{most}", str(bound), str(2**m)))
    return Table(("m", "yours", "growth", "Sauer", "2^m"), rows)


def sauer_working(m: int, dimension: int) -> str:
    terms = " + ".join(str(comb(m, i)) for i in range(dimension + 1))
    return f"Sauer's bound, Σ C({m},i) for i ≤ {dimension}, is {terms} = {sauer(m, dimension)}."


def growth_at(family: str, m: int) -> str:
    shape, most = FAMILIES[family], most_labellings(family, m)
    if m <= shape.dimension:
        return f"Up to the VC dimension, {shape.dimension}, some set is shattered: 2^{m} = {most}."
    best = f"at most {most}" if shape.growth else f"{most} on the best set that a search found"
    return (
        f"Of the {2**m} labellings of {m} points, {plural(family)} give {best}. "
        f"{sauer_working(m, shape.dimension)} It grows like m^{shape.dimension}."
    )


def shatter_report(family: str, points: Points) -> Report:
    found, m = separators(family, points), len(points)
    header = ("".join(map(name, range(m))) or "labelling", "given by")
    rows = [
        (signs(each, m), describe(found[each]) if each in found else "impossible")
        for each in range(1 << m)
    ]
    places = ", ".join(f"{name(i)} ({x}, {y})" for i, (x, y) in enumerate(points))
    blocks: list[Block] = [
        Paragraph(f"{places or 'No points'}. {standing(family, points)}"),
        Table(header, rows),
        Heading("The growth function"),
        growth_table(family, points),
    ]
    data = {"points": points, "labellings": len(found), "shattered": shatters(family, points)}
    return Report(f"Shattering with {plural(family)}", blocks, data)


def outcome(run: TightestFit, step: FitStep) -> int:
    """Which of OUTCOMES the step's example had."""
    return int(run.labels[step.m - 1]) + step.grew


def narration(run: TightestFit, step: FitStep, eps: Fraction) -> str:
    within = "above" if step.error > failure_line(eps) else "within"
    error = f"True error {show_number(step.error, 3)} (exact), {within} ε."
    if step.m == 0:
        return f"With no examples h says − everywhere, so it misses the whole target. {error}"
    return f"Example {step.m} {_EVENTS[outcome(run, step)]}. {error}"


def guess_question(run: TightestFit, m: int) -> str:
    x, y = run.points[m - 1].tolist()
    fit = run.step(m - 1).fit
    return (
        f"The target is {_sides(run.target)}. h is {_sides(fit) if fit else 'still empty'}. "
        f"Example {m} falls at x = {x:.3f}, y = {y:.3f}. What happens?"
    )


def _sides(box: Box) -> str:
    return f"x in [{box.left:.3f}, {box.right:.3f}], y in [{box.bottom:.3f}, {box.top:.3f}]"


def sizes_table(sizes: SampleSizes) -> Table:
    measured = "δ too small" if sizes.measured is None else str(sizes.measured)
    rows = [
        ("measured", f"{RUNS:,} runs", measured),
        ("sufficient", "(4/ε)·ln(4/δ)", str(sizes.four_strips)),
        ("sufficient", "vc, d = 4", str(sizes.vc)),
        ("sufficient", "vc-blumer", str(sizes.vc_blumer)),
    ]
    return Table(("m is", "by", "m"), rows)


def fit_report(run: TightestFit, m: int, sizes: SampleSizes | None) -> Report:
    """The first m examples of a run."""
    header = ("example", "x", "y", "label", "true error")
    rows = []
    for i, point in enumerate(run.points[:m].tolist(), 1):
        label, error = "+" if run.labels[i - 1] else "−", show_number(float(run.errors[i]))
        rows.append((str(i), *map(show_number, point), label, error))
    blocks = [Table(header, rows), *([sizes_table(sizes)] if sizes else [])]
    data = {"errors": run.errors[: m + 1].tolist(), "m": asdict(sizes) if sizes else None}
    return Report("Learning a rectangle by the tightest fit", blocks, data)
