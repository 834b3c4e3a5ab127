"""Numbers of any size, for people and for JSON."""

from decimal import Decimal
from fractions import Fraction
from math import isfinite

from pactui.notation.numbers import print_number, show_number
from pactui.theory.bounds.sample_bounds import float_above, sufficient_m
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.precise import EXACT_DIGITS, Real, decimal, ln, precisely

SHORT_CHANCE = 10  # characters, up to which a chance is shown exactly
_LARGEST_EXPONENT = 10**9  # past e to this power, only the exponent is worth reading


def show_whole(
    value: Real, digits: int = EXACT_DIGITS, figures: int = 4, *, commas: bool = False
) -> str:
    """Every digit of a whole number that has at most `digits`, and scientific form beyond."""
    if value < 10**digits:
        return f"{int(value):,}" if commas else str(int(value))
    mantissa, exponent = f"{decimal(value):.{figures - 1}e}".split("e")
    return f"{mantissa.rstrip('0').rstrip('.')}e{exponent}"


def show_unrounded(value: Decimal) -> str:
    """With enough decimals to show which way it rounds."""
    if value >= 10**EXACT_DIGITS:
        return show_number(value)
    for places in range(2, 13):
        if (text := f"{value:.{places}f}").rstrip("0")[-1] != ".":
            break
    return text.rstrip("0").rstrip(".")


def show_exp(exponent: Real, figures: int = 4, *, whole: bool = False) -> str:
    """e to a power that may itself be huge."""
    with precisely():
        power = decimal(exponent)
        if abs(power) > _LARGEST_EXPONENT:
            return f"10^({show_number(power / ln(10), figures)})"
        if whole:
            return show_whole(power.exp().to_integral_value(), 12, figures)
        return show_number(power.exp(), figures)


def json_whole(value: Real) -> int | str:
    return int(value) if value < 10**EXACT_DIGITS else show_whole(value)


def json_real(value: Decimal) -> float | str | None:
    """A float where one can hold it, and null for infinity, which JSON lacks."""
    if value.is_infinite():
        return None
    return float_above(value) if isfinite(float(value)) else show_number(value)


def sufficient_text(hypotheses: HypothesisClass, eps: Fraction, delta: Fraction) -> str:
    return show_whole(sufficient_m("realisable", hypotheses.ln_size, eps, delta), 12, commas=True)


def show_chance(chance: Fraction) -> str:
    """As typed where that is short."""
    exact = print_number(chance)
    return exact if len(exact) <= SHORT_CHANCE else show_number(chance)
