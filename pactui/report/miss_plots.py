"""The figure of a one-sided test that is repeated: the chance that every repeat misses."""

from fractions import Fraction
from math import log10, nan

from pactui.notation.numbers import show_number
from pactui.report.plots import Curve, Curves, Mark, Scale
from pactui.theory.bounds.amplification import Misses, miss_chance

_POINTS = 40


def miss_curves(
    misses: Misses, last: int, chances: dict[str, Fraction], step: str, delta: Fraction | None
) -> Curves:
    """`chances` names each chance that one repeat succeeds."""
    places = sorted({*range(0, last, last // _POINTS + 1), last})
    shares = [(t, misses.after[t] / misses.trials) for t in places]
    measured = [(t, log10(share) if share else nan) for t, share in shares]
    curves = [Curve("measured, if above 0", measured, "markers")]
    for name, hit in chances.items():
        logs = [(t, float(miss_chance(hit, t).log10()) if t else 0) for t in places]
        curves.append(Curve(name, logs))
    marks = (
        [Mark(float(miss_chance(1 - delta, 1).log10()), f"δ = {show_number(delta)}")]
        if delta
        else []
    )
    up = Scale(f"chance that every {step} misses", kind="exponent", marks=marks)
    return Curves(Scale(f"{step}s t", kind="whole"), up, curves)
