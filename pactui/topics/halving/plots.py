"""The figures of Winnow's race with the 1-DNF learner, and of hypotheses on trial."""

from collections.abc import Sequence

from pactui.notation.numbers import show_number
from pactui.report.plots import Bars, Curve, Curves, Mark, NamedValue, Plot, Scale
from pactui.topics.halving.setup import Conversion, HalvingSetup

_MOST_BARS = 30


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


def survival_plots(setup: HalvingSetup, run: Conversion, tested: int) -> list[Plot]:
    numbered = list(enumerate(run.survivals[:tested], 1))[-_MOST_BARS:]
    bars = [NamedValue(f"h{number}", each.survived) for number, each in numbered]
    needed = Mark(run.survive, f"s = {run.survive:,}, enough to be the answer")
    picture = Bars(Scale("examples right in a row", 0, None, "whole", [needed]), "hypothesis", bars)
    setting = (
        f"{run.experiment.narrator.title} · n = {run.experiment.n} · ε = {show_number(setup.eps)} "
        f"· δ = {show_number(setup.delta)} · seed {setup.seed}"
    )
    return [Plot("survivals", "Each hypothesis on trial", setting, lambda: picture)] if bars else []
