"""The figures of a loss: what each label costs at each input, and ERM's risk as m grows."""

from collections.abc import Sequence

from pactui.notation.numbers import show_number
from pactui.report.plots import Bars, Curve, Curves, Mark, NamedValue, Plot, Scale
from pactui.topics.loss.setup import LossSetup
from pactui.topics.loss.theory import SAMPLES, Decision, RisksAtSize
from pactui.topics.loss.words import cost_facts


def _costs(decision: Decision) -> str:
    return "Costs: " + ", ".join(f"{cost} for {name}" for name, cost in cost_facts(decision))


def risk_plots(setup: LossSetup, decision: Decision, curve: Sequence[RisksAtSize]) -> list[Plot]:
    best = float(decision.risk(decision.bayes))
    curves = [
        Curve(f"mean of {SAMPLES} samples", [(stage.m, stage.mean) for stage in curve], "joined"),
        Curve("an unlucky sample", [(stage.m, stage.high) for stage in curve], "joined"),
        Curve("bound", [(stage.m, stage.bound) for stage in curve]),
    ]
    # A log scale has no place for a risk of 0.
    bayes = [Mark(best, f"Bayes risk, {show_number(best)}")]
    up = Scale("true risk", kind="log" if best > 0 else "plain", marks=bayes)
    picture = Curves(Scale("examples m", kind="log"), up, curves)
    setting = f"{_costs(decision)} · δ = {show_number(setup.delta)} · seed {setup.seed}"
    return [Plot("risk", "True risk of ERM's output", setting, lambda: picture)]


def bayes_plots(decision: Decision) -> list[Plot]:
    known = [(cell.name, cell.posterior) for cell in decision.cells]
    bars = [NamedValue(name, float(chance)) for name, chance in known if chance is not None]
    line = Mark(float(decision.threshold), f"say 1 from {show_number(decision.threshold)}")
    picture = Bars(Scale("P(y = 1 | x)", 0, 1.12, marks=[line]), "input x", bars)
    return [Plot("bayes", "The Bayes predictor", _costs(decision), lambda: picture)]
