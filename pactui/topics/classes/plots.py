"""The figure of how each class's sufficient m grows with n."""

from fractions import Fraction

from pactui.notation.numbers import show_number
from pactui.report.plots import Curve, Curves, Plot, Scale
from pactui.theory.classes.base import Family
from pactui.theory.classes.formulas import AllFunctions, Conjunctions
from pactui.topics.classes.theory import examples_for
from pactui.topics.classes.words import title

_LARGEST_N = 40


def size_plots(family: Family, k: int, eps: Fraction, delta: Fraction) -> list[Plot]:
    """The chosen class, between the smallest and the largest."""

    def curve(each: Family) -> Curve:
        sizes = ((n, examples_for(each(n, k), eps, delta)) for n in range(1, _LARGEST_N + 1))
        return Curve(title(each, k), [(n, float(m)) for n, m in sizes if m < 1e300])

    def picture() -> Curves:
        families: list[Family] = [family, AllFunctions, Conjunctions]
        curves = list(map(curve, dict.fromkeys(families)))
        return Curves(Scale("variables n", kind="whole"), Scale("sufficient m", kind="log"), curves)

    setting = f"A consistent learner · ε = {show_number(eps)} · δ = {show_number(delta)}"
    return [Plot("sizes", "Sufficient m as n grows", setting, picture)]
