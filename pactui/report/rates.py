"""Measured rates and bounds on them, in words."""

from pactui.notation.numbers import show_number
from pactui.theory.bounds.binomial import Rate


def show_interval(interval: tuple[float, float]) -> str:
    return f"{show_number(interval[0], 3)} to {show_number(interval[1], 3)}"


def show_rate(rate: Rate) -> str:
    return f"{show_number(rate.share)} (95% interval {show_interval(rate.interval)})"


def show_bound(chance: float) -> str:
    """A bound on a chance, which says nothing from 1 upwards."""
    if chance < 1e-300:
        return "under 1e-300"
    if chance > 1e300:
        return "over 1e+300 (vacuous)"
    return show_number(chance) + (" (vacuous)" if chance >= 1 else "")
