"""The figure of the one error that the probes can make."""

from pactui.notation.numbers import show_number
from pactui.report.plots import Bars, NamedValue, Plot, Scale
from pactui.report.wording import counted
from pactui.theory.bounds.amplification import miss_chance
from pactui.theory.bounds.binomial import Rate
from pactui.topics.rp.setup import ProbeSetup
from pactui.topics.rp.theory import Decisions


def error_plots(setup: ProbeSetup, decisions: Decisions, trials: int) -> list[Plot]:
    bars = []
    for marked, name in ((True, "marked, and all missed"), (False, "blank, and a mark found")):
        wrong, right = (decisions.count(marked, found, trials) for found in (not marked, marked))
        if wrong + right:
            rate = Rate(wrong, wrong + right)
            bars.append(NamedValue(name, rate.share, rate.interval))
    bars.append(NamedValue("bound (1 − p)^t", float(miss_chance(setup.p, setup.repeats))))
    picture = Bars(Scale("share of those arrays", 0), "array", bars)
    setting = (
        f"{counted(trials, 'trial')} · t = {counted(setup.repeats, 'probe')} · "
        f"p = {show_number(setup.p)} · seed {setup.seed}"
    )
    return [Plot("errors", "The probes err on one side only", setting, lambda: picture)]
