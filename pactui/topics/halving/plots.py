"""The figure of Winnow's race with the 1-DNF learner."""

from collections.abc import Sequence

from pactui.report.plots import Curve, Curves, Mark, Plot, Scale
from pactui.topics.halving.setup import HalvingSetup


def race_plots(
    setup: HalvingSetup, mistakes: Sequence[Sequence[int]], position: int, bound: int
) -> list[Plot]:
    """`mistakes` says when Winnow erred, and when its rival did, up to `position`."""

    def picture() -> Curves:
        curves = []
        for name, each in zip(("Winnow", "1-DNF"), mistakes, strict=True):
            counts = {0: 0} | {at: i for i, at in enumerate(each, 1)} | {position: len(each)}
            curves.append(Curve(name, list(counts.items()), "steps"))
        up = Scale("mistakes", 0, kind="whole", marks=[Mark(bound, f"Winnow's bound, {bound:,}")])
        return Curves(Scale("examples seen", 0, position, "whole"), up, curves)

    setting = (
        f"The target is an OR of r = {setup.relevant} of n = {setup.width:,} variables · "
        f"seed {setup.seed}"
    )
    return [Plot("race", "Winnow against the 1-DNF learner", setting, picture)]
