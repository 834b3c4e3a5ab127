"""What the labellings of some points show, and the growth function, in words."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from pactui.notation.numbers import print_number
from pactui.report.blocks import Block, Heading, Paragraph, Report, Table
from pactui.report.wording import counted
from pactui.theory import limits
from pactui.theory.bits import ones
from pactui.theory.capacity.findings import Findings
from pactui.theory.capacity.proofs import sauer
from pactui.theory.families.family import Place
from pactui.theory.families.labellings import Labellings
from pactui.theory.families.witnesses import Witness
from pactui.topics.vc import words
from pactui.topics.vc.setup import VcSetup
from pactui.topics.vc.shapes import Shapes


def standing(known: Labellings[object]) -> str:
    """What these points prove about the VC dimension."""
    m, found = known.count, f"{len(known.witnesses):,} of {1 << known.count:,} labellings"
    if m == 0:
        return "Place a point: the aim is the largest set that can be labelled in every way."
    if known.shattered:
        return (
            f"Shattered: all {2**m} labellings, so the VC dimension is at least {m}. Add a point?"
        )
    if known.shattered is None:
        return f"Not known to be shattered: {found} were found, and the rest are undecided."
    if known.undecided:
        return f"Not shattered: {found} were found, and {len(known.undecided):,} are undecided."
    return f"Not shattered: {found}. Would another set of {m} do?"


def conclusion(known: Labellings[object]) -> str:
    m = known.count
    if known.shattered:
        return (
            f"every labelling is possible, so the VC dimension is at least {m}. It is exactly "
            f"{m} only if every set of {m + 1} fails. Press v to play both halves as a game."
        )
    if known.shattered is None:
        return "some labellings are undecided, so these points prove nothing yet."
    return (
        f"these points miss {counted(len(known.impossible), 'labelling')}, so they are not "
        f"shattered. That does not limit the VC dimension: another set of {m} might be."
    )


def judge_dimension(shapes: Shapes, found: Findings, guess: int) -> tuple[bool, str]:
    if guess == found.lower:
        return True, f"Some set of {guess} is shattered. {shapes.why_no_more(found)}"
    if guess < found.lower:
        return False, f"It is higher: some set of {guess + 1} is shattered. One such set is enough."
    return False, f"It is lower. {shapes.why_no_more(found)}"


def own_growth(known: Labellings[object] | None) -> list[int]:
    """How many labellings were found for the first m points, for m from 0."""
    if known is None or not known.witnesses:
        return []
    return [len({each & ones(m) for each in known.witnesses}) for m in range(known.count + 1)]


def growth_table(found: Findings) -> Table:
    own, rows = own_growth(found.own), []
    at_least = "≥ " if found.own and found.own.undecided else ""
    for m, lower, upper in map(found.growth, range(1, limits.SHATTER_POINTS + 1)):
        yours = f"{at_least}{own[m]}" if m < len(own) else ""
        most = str(lower) if lower == upper else f"≥ {lower}"
        bound = "?" if found.upper is None else str(sauer(m, found.upper))
        rows.append((str(m), yours, most, bound, str(2**m)))
    return Table(("m", "yours", "growth", "Sauer", "2^m"), rows)


def sauer_working(m: int, dimension: int) -> str:
    terms = " + ".join(str(comb(m, i)) for i in range(dimension + 1))
    return f"Sauer's bound, Σ C({m},i) for i ≤ {dimension}, is {terms} = {sauer(m, dimension)}."


def growth_at(shapes: Shapes, found: Findings, m: int) -> str:
    _, lower, upper = found.growth(m)
    if m <= found.lower:
        return (
            f"Some set of {counted(m, 'point')} is shattered, so the growth function is all "
            f"2^{m} = {lower} labellings. It doubles with each point, up to the VC dimension."
        )
    best = f"{lower} at best" if lower == upper else f"{lower} on the best set that was found"
    text = f"Of the {2**m} labellings of {counted(m, 'point')}, {shapes.plural} give {best}. "
    if found.own and not found.own.undecided and m < len(own := own_growth(found.own)):
        text += f"Your first {m} get {own[m]}. "
    if found.upper is None:
        return text + "Sauer's bound needs an upper bound on the VC dimension, and none is proved."
    d = found.upper
    cap = f"That caps any class of dimension {d}, and grows only like m^{d}."
    return f"{text}{sauer_working(m, d)} {cap}"


def named_places(points: Sequence[Place]) -> list[str]:
    return [f"{words.name(i)} ({', '.join(map(print_number, p))})" for i, p in enumerate(points)]


def _json_number(value: Fraction) -> int | str:
    return int(value) if value.denominator == 1 else print_number(value)


def shatter_report(setup: VcSetup, known: Labellings[Witness], found: Findings | None) -> Report:
    shapes, points, m = setup.shapes, setup.places, known.count

    def given_by(labelling: int) -> str:
        if labelling in known.witnesses:
            return shapes.member(points, known, labelling)
        return "impossible" if labelling in known.impossible else "undecided"

    header = ("".join(map(words.name, range(m))) or "labelling", "given by")
    blocks: list[Block] = [
        Paragraph(f"{', '.join(named_places(points)) or 'No points'}. {standing(known)}"),
        Table(header, [(words.signs(each, m), given_by(each)) for each in range(1 << m)]),
    ]
    if found:
        blocks += [Heading("The growth function"), growth_table(found)]
    data = {
        "points": [list(map(_json_number, point)) for point in setup.placed],
        "labellings": len(known.witnesses),
        "shattered": known.shattered,
    }
    return Report(f"Shattering: {shapes.title}", blocks, data)
