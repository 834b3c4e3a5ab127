"""The classes, how they nest, and where a function lives among them, in words."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from pactui.learning.words.bound_subjects import class_subject
from pactui.learning.words.classes import member, title
from pactui.notation.printing import show_formula
from pactui.notation.rows import print_bits
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.report.blocks import Block, Heading, Paragraph, Report, Table
from pactui.report.magnitudes import show_whole
from pactui.report.wording import capitalised, counted, listed
from pactui.theory.bits import members
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.classes.facts import distinct_functions, is_everything, vc_dimension
from pactui.topics.classes.theory import CLASSES, INCLUSIONS, Placement, witness

_WHY_INSIDE = {
    ("conjunction", "k-term-dnf"): "a conjunction is one term",
    ("k-term-dnf", "k-cnf"): "multiply out, taking one literal from each term",
    ("k-dt", "k-cnf"): "each path to a 0 gives a clause",
    ("k-dt", "k-dnf"): "each path to a 1 gives a term",
    ("k-cnf", "k-dl"): "each clause gives a rule that says 0",
    ("k-dnf", "k-dl"): "each term gives a rule that says 1",
    ("k-dl", "all"): "a list is a function",
}


def _efficient(name: str, k: int) -> str:
    if name == "all":
        return "proper only"
    return "one or the other" if name == "k-term-dnf" and k > 1 else "both"


def count_note(name: str, k: int) -> str:
    """Why there can be more distinct functions than written forms."""
    lacking = name == "conjunction" or (name, k) == ("k-term-dnf", 1)
    return "3^n leaves out false, so there is one more distinct function." if lacking else ""


class Sizes(NamedTuple):
    forms: str
    distinct: str
    vc: str
    m: str


def sizes(name: str, n: int, k: int, eps: Fraction, delta: Fraction) -> Sizes:
    subject, everything = class_subject(name, n, k), is_everything(name, n, k)
    distinct, vc = distinct_functions(name, n, k), vc_dimension(name, n, k)
    return Sizes(
        f"{int(subject.count):,}" if subject.count.isdecimal() else subject.count,
        f"2^(2^{n})" if everything and n > 4 else _known(distinct),
        f"2^{n}" if everything and n > 20 else _known(vc),
        _known(sufficient_m("realisable", subject.size, eps, delta)),
    )


def _known(count: int | None) -> str:
    return "?" if count is None else f"{count:,}" if count < 10**9 else show_whole(count, 9, 3)


def sizes_table(n: int, k: int, eps: Fraction, delta: Fraction) -> Table:
    return Table(
        ("class", "written forms", "distinct", "VC", "sufficient m", "efficient/proper"),
        [(title(name, k), *sizes(name, n, k, eps, delta), _efficient(name, k)) for name in CLASSES],
    )


def inclusion_text(inner: str, outer: str, n: int, k: int) -> str:
    found, why = witness(inner, outer, n, k), _WHY_INSIDE[inner, outer]
    inside = f"{title(inner, k)} ⊆ {title(outer, k)}: {why}."
    if found is None:
        return f"{inside} At n = {n} and k = {k} the two are equal."
    return f"{inside} It is strict: {show_formula(found)} is no {member(inner, k)}."


def witness_note(inner: str, outer: str, n: int, k: int, width: int) -> str:
    """The same in one short line, as seen from the outer class."""
    found = witness(inner, outer, n, k)
    if found is None:
        return f"Equal to {title(inner, k)} here."
    whole = f"Adds to {title(inner, k)}: {show_formula(found)}"
    return whole if len(whole) <= width else f"Larger than {title(inner, k)}: w shows why."


def names_in(placement: Placement) -> Vocabulary:
    return Vocabulary(tuple(map(PLAIN.variable, members(placement.mask))))


def form_text(placement: Placement, name: str) -> str:
    """The function in the smallest class of this family that holds it."""
    form, table = placement.places[name].form, placement.table
    if name == "all":
        return f"a truth table with {table.positives} of {counted(len(table), 'row')} positive"
    return "" if form is None else show_formula(form, names_in(placement))


def least_k_text(placement: Placement, name: str) -> str:
    place = placement.places[name]
    if name in ("conjunction", "all"):
        return ""
    return f"k > {len(place.obstacles)}" if place.least_k is None else f"k ≥ {place.least_k}"


def place_text(placement: Placement, name: str, k: int) -> str:
    """Why the function is in the class, or is not."""
    place = placement.places[name]
    if name == "all":
        return "f is a function, so this class holds it, as it holds everything."
    if place.holds(k):
        return f"f is a {member(name, k)}: {form_text(placement, name)}."
    needs = {"k-term-dnf": "term", "k-dt": "test"}.get(name)
    if needs and place.least_k is None:
        reason = f"it takes more than {counted(len(place.obstacles), needs)}"
    elif needs:
        where = " on some path" if name == "k-dt" else ""
        reason = f"it takes {counted(place.least_k or 0, needs)}{where}"
    else:
        reason = _obstacle(placement, name, k)
    return f"f is no {member(name, k)}: {reason}."


def _obstacle(placement: Placement, name: str, k: int) -> str:
    inputs = placement.places[name].obstacles[0 if name == "conjunction" else k - 1]
    n, short = placement.table.n, f"up to {counted(k, 'literal')}"
    where = print_bits(inputs[0], n)
    if placement.mask != (1 << n) - 1:
        where = f"{''.join(map(PLAIN.name, members(placement.mask)))} = {where}"
    match name:
        case "conjunction":
            return f"the negative {where} has every literal that the positives share"
        case "k-cnf":
            return (
                f"each clause of {short} that rejects the negative {where} rejects a positive too"
            )
        case "k-dnf":
            return f"each term of {short} that accepts the positive {where} accepts a negative too"
    return (
        f"with {counted(len(inputs), 'input')} left, each term of {short} that covers any "
        "covers both labels"
    )


def guess_text(placement: Placement, k: int, guessed: Collection[str]) -> tuple[bool, str]:
    """Whether she named exactly the classes that hold the function, and why."""
    holders = placement.holders(k)
    wrong = [name for name in CLASSES if (name in guessed) != (name in holders)]
    if not wrong:
        return True, f"Right: f is in {listed([title(name, k) for name in holders], 7)}."
    others = listed([title(name, k) for name in wrong[1:]])
    more = f" Look again at {others} too." if others else ""
    return False, f"Not quite. {place_text(placement, wrong[0], k)}{more}"


def forms_table(placement: Placement, k: int) -> Table:
    lines = [
        (
            title(name, k),
            "yes" if placement.places[name].holds(k) else "no",
            least_k_text(placement, name),
            form_text(placement, name),
        )
        for name in CLASSES
    ]
    return Table(("class", "holds f", "needs", "f at the least k"), lines)


def classes_report(
    function: str, placement: Placement, n: int, k: int, eps: Fraction, delta: Fraction
) -> Report:
    blocks: list[Block] = [
        Heading(f"Sizes at n = {n}, k = {k}, ε = {float(eps):g}, δ = {float(delta):g}"),
        sizes_table(n, k, eps, delta),
        Heading("Inclusions"),
        *(Paragraph(capitalised(inclusion_text(*pair, n, k))) for pair in INCLUSIONS),
        Heading(f"f = {function}"),
        forms_table(placement, k),
    ]
    return Report("The map of classes", blocks)
