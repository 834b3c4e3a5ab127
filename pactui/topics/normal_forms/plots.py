"""The figure of a normal form that grows as its brackets are multiplied out."""

from collections.abc import Sequence

from pactui.report.plots import Curve, Curves, Plot, Scale


def growth_plots(formula: str, kept: Sequence[int], taken: str, made: str) -> list[Plot]:
    """`kept[i]` counts the result's parts after i brackets."""
    curves = [
        Curve(f"{made} out", list(enumerate(kept)), "joined"),
        Curve(f"{taken} in", [(i, i) for i in range(len(kept))]),
    ]
    across = Scale("brackets multiplied out", kind="whole")
    picture = Curves(across, Scale("size of the form", 0, kind="whole"), curves)
    return [Plot("growth", "Multiplying out a normal form", formula, lambda: picture)]
