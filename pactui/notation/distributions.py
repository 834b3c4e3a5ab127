"""Distributions by name: uniform, balanced, product:…, star:… and points:…"""

import re
from fractions import Fraction
from typing import NamedTuple

from pactui.errors import InputError
from pactui.notation.numbers import parse_probability, show_number
from pactui.notation.rows import bits_value
from pactui.notation.text import did_you_mean
from pactui.notation.tokens import CLOSERS, located, require_short
from pactui.theory import limits
from pactui.theory.boolean.concepts import Concept
from pactui.theory.sampling.distributions import (
    Distribution,
    Points,
    Product,
    Uniform,
    balanced,
    star,
)

_EXAMPLES = {
    "uniform": "uniform",
    "balanced": "balanced",
    "product": "product:0.9 or product:0.3,0.5",
    "star": "star:0.02",
    "points": "points:00=0.1,01=0.5,10=0.4",
}
_NAME = re.compile(r"\s*([^\s:]*)\s*:?")
_POINT = re.compile(r"([01]+)\s*[=:]")
# In product:0,9 the comma cannot separate, since 9 is no chance.
_ONE_DECIMAL = re.compile(r"0,(?![01]$)[0-9]+|[0-9]+,[0-9]+\s*%")


class _Item(NamedTuple):
    text: str
    start: int


def parse_distribution(text: str, n: int, target: Concept) -> Distribution:
    name, argument = _split(text)
    limits.require(n, limits.TARGET_VARIABLES, "variables")
    if name == "uniform":
        return Uniform(n)
    if name == "balanced":
        return balanced(n, target)
    if name == "star":
        return _star(text, argument, n)
    if name == "points":
        masses, width = _points(text, argument)
        if width != n:
            raise InputError(f"These points have n = {width}, but n is {n}.", text, argument.start)
        return Points(n, tuple(masses.items()))
    chances = _chances(text, argument)
    if len(chances) not in (1, n):
        advice = "give one for all the variables, or one for each"
        message = f"There are {len(chances)} chances, but n is {n}: {advice}."
        raise InputError(message, text, argument.start)
    return Product(n, chances if len(chances) == n else chances * n)


def implied_width(text: str) -> int | None:
    """The n that a list of chances or of points implies; None where any n would do."""
    name, argument = _split(text)
    if name == "points":
        return _points(text, argument)[1]
    count = len(_chances(text, argument)) if name == "product" else 1
    return count if count > 1 else None


def _split(text: str) -> tuple[str, _Item]:
    require_short(text)
    found = _NAME.match(text)
    assert found is not None
    name, argument = found[1].lower(), _item(text, found.end(), len(text))
    if name not in _EXAMPLES:
        raise InputError(did_you_mean(found[1], list(_EXAMPLES)), text, found.start(1))
    takes_numbers = _EXAMPLES[name] != name
    if takes_numbers and not argument.text:
        raise InputError(f"{name} needs numbers, as in {_EXAMPLES[name]}.", text, argument.start)
    if argument.text and not takes_numbers:
        raise InputError(f"{name} takes no numbers.", text, argument.start)
    return name, argument


def _item(text: str, start: int, end: int) -> _Item:
    piece = text[start:end]
    return _Item(piece.strip(), end - len(piece.lstrip()))


def _items(text: str, argument: _Item) -> list[_Item]:
    """Split at the commas outside brackets, or at semicolons if there are any."""
    separator = ";" if ";" in argument.text else ","
    items, start, brackets = [], argument.start, 0
    for position in range(start, len(text)):
        brackets += (text[position] in CLOSERS) - (text[position] in CLOSERS.values())
        if text[position] == separator and not brackets:
            items.append(_item(text, start, position))
            start = position + 1
    return [*items, _item(text, start, len(text))]


def _chance(text: str, item: _Item) -> Fraction:
    with located(text, item.start):
        return parse_probability(item.text)


def _chances(text: str, argument: _Item) -> tuple[Fraction, ...]:
    items = [argument] if _ONE_DECIMAL.fullmatch(argument.text) else _items(text, argument)
    for item in items[1:]:
        if re.fullmatch("0[0-9]+", item.text):
            message = "A comma separates the chances in a list: write decimals with a point."
            raise InputError(message, text, item.start - 1)
    return tuple(_chance(text, item) for item in items)


def _star(text: str, argument: _Item, n: int) -> Points:
    p = _chance(text, argument)
    if n * p > 1:
        mass = f"n·p = {show_number(n * p, 12)}"
        message = f"The {n} neighbours would have mass {mass}, more than 1: p can be at most 1/{n}."
        raise InputError(message, text, argument.start)
    return star(n, p)


def _points(text: str, argument: _Item) -> tuple[dict[int, Fraction], int]:
    masses: dict[int, Fraction] = {}
    width = 0
    for item in _items(text, argument):
        found = _POINT.match(item.text)
        if found is None:
            raise InputError("Expected bits, = and a mass, as in 01=0.5.", text, item.start)
        bits, width = found[1], width or len(found[1])
        if len(bits) != width:
            message = f"This point has length {len(bits)}, but the first has length {width}."
            raise InputError(message, text, item.start)
        if bits_value(bits) in masses:
            raise InputError(f"The point {bits} is given twice.", text, item.start)
        mass = _item(text, item.start + found.end(), item.start + len(item.text))
        masses[bits_value(bits)] = _chance(text, mass)
    with located(text, argument.start):
        denominators = {mass.denominator for mass in masses.values()}
        digits = sum(len(str(denominator)) for denominator in denominators)
        limits.require(digits, limits.FORMULA_CHARACTERS, "digits to add these masses exactly")
        require_total_of_one(sum(masses.values(), Fraction(0)), "masses")
    return masses, width


def require_total_of_one(total: Fraction, things: str) -> None:
    if total != 1:
        gap = show_number(abs(total - 1))
        side = "too much" if total > 1 else "too little"
        raise InputError(
            f"The {things} must sum to 1, but sum to {show_number(total)}: {gap} {side}."
        )
