"""The lines above the workbench's panels: the target, the setup's facts and the step."""

from rich.text import Text

from pactui.learning.experiment import Experiment
from pactui.learning.reports import origin_text, width_text
from pactui.ui.widgets.panel import fitted, spread_out

_LONGEST = 400  # characters of a target that are kept
_DISTRIBUTIONS = {
    "balanced": "Balanced means that half the draws are positive.",
    "uniform": "Uniform means all inputs are equally likely.",
}


class BenchHeading:
    """Its layout depends on the width and not on the step, so that nothing jumps."""

    def __init__(self, experiment: Experiment) -> None:
        setup, target = experiment.setup, experiment.target
        self._target = "" if target is None else experiment.narrator.show(target)[:_LONGEST]
        self._mystery = setup.mystery
        sizes = [width_text(experiment)]
        sizes += [f"k = {setup.k}"] if experiment.has_k else []
        self._facts = Text(" · ".join([*sizes, origin_text(experiment)]), "muted")
        drawn = experiment.rows is None and not experiment.rows_name
        gloss = _DISTRIBUTIONS.get(setup.dist.strip(), "") if drawn else ""
        self.meaning = gloss and f"{gloss} The seed fixes the random draws."
        """Of the words among the facts, for someone who has not met them."""
        self._step_width = len(f"example {experiment.wanted_m:,} of {experiment.wanted_m:,} ")

    def _named(self, hidden: bool) -> Text:
        if not self._target:
            return Text()
        shown = "hidden" if hidden or self._mystery else self._target
        return Text.assemble(("Target ", "muted"), (shown, "extra"), "  ")

    def holds_step(self, width: int, hidden: bool) -> bool:
        """False when the step would crowd a target that can share a line with the facts."""
        spare = width - self._named(hidden).cell_len - self._facts.cell_len
        return not 0 <= spare < self._step_width

    def lines(self, width: int, hidden: bool, step: str) -> list[Text]:
        target = self._named(hidden)
        both = Text.assemble(target, self._facts)
        if not self.holds_step(width, hidden):
            return [both]
        if both.cell_len <= width or not target:
            return [spread_out(both, step, width)]
        target.rstrip()
        if target.cell_len > width:
            target = spread_out(target, Text("t shows it all", "muted"), width)
        return [fitted(target, width), spread_out(self._facts, step, width)]
