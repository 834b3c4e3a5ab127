"""The figures of ERM: the band round the diagonal, and the errors of nested classes."""

from collections.abc import Sequence

from pactui.learning.experiment import Experiment
from pactui.learning.reports import origin_text, width_text
from pactui.notation.numbers import show_number
from pactui.report.plots import Curve, Curves, Plot, Scale
from pactui.topics.erm.theory import Ladder, Landscape, Scored

_MARGIN = 0.03


def _setting(experiment: Experiment) -> str:
    target, setup = experiment.target, experiment.setup
    named = (
        [] if target is None or setup.mystery else [f"Target: {experiment.narrator.show(target)}"]
    )
    sizes = [f"m = {experiment.m:,}", width_text(experiment), f"δ = {show_number(setup.delta)}"]
    return " · ".join([*named, *sizes, origin_text(experiment)])


def band_plots(
    experiment: Experiment, found: Landscape, marked: Sequence[tuple[str, Scored]]
) -> list[Plot]:
    def picture() -> Curves:
        errors = [error for point in found.cloud for error in point]
        spare = max(_MARGIN, found.eps / 2)
        low, high = max(-_MARGIN, min(errors) - spare), min(1 + _MARGIN, max(errors) + spare)
        curves = [Curve("a conjunction", found.cloud, "cloud")]
        for sign, name in ((1, "+"), (-1, "−")):
            edge = [(x, x + sign * found.eps) for x in (low, high)]
            curves.append(Curve(f"true error {name} ε", edge))
        curves += [Curve(name, [(each.true, each.training)], "markers") for name, each in marked]
        return Curves(Scale("true error", low, high), Scale("training error", low, high), curves)

    setting = f"ε = {show_number(found.eps, 3)} · {_setting(experiment)}"
    return [Plot("band", "Training against true error, for every conjunction", setting, picture)]


def ladder_plots(experiment: Experiment, ladder: Ladder, revealed: bool) -> list[Plot]:
    """The true errors stay hidden until a class has been picked."""
    fits = ladder.fits
    curves = [Curve("training error", [(fit.j, fit.training) for fit in fits], "joined")]
    if not experiment.broken_assumption(experiment.m):
        curves.append(Curve("bound", [(fit.j, fit.bound) for fit in fits], "joined"))
    if revealed:
        curves.append(Curve("true error", [(fit.j, fit.true) for fit in fits], "joined"))
    across = Scale("class j, where |H| = 2^(2^j)", kind="whole")
    picture = Curves(across, Scale("error", 0, 1), curves)
    return [Plot("nested", "ERM's error against class size", _setting(experiment), lambda: picture)]
