"""ERM under a loss approaches the Bayes risk as the sample grows."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from pactui.errors import InputError
from pactui.notation.numbers import show_number
from pactui.notation.text import shortened
from pactui.report.wording import listed
from pactui.topics.loss.lab.base import COSTS, LossLab
from pactui.topics.loss.setup import LossSetup
from pactui.topics.loss.theory import SAMPLES, Decision, Predictor, RisksAtSize
from pactui.topics.loss.words import bound_text, cost_facts, erm_guess, erm_text
from pactui.ui.lab import ResultLab
from pactui.ui.stepper import Stepper
from pactui.ui.widgets.chart import Axis, Guide, Series, chart
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import Line, Lines, Panel, wrapped

Curve = Sequence[RisksAtSize]


class LearningLab(LossLab, Stepper[LossSetup], ResultLab[LossSetup, Curve]):
    HELP = (
        "ERM does not know the distribution: it prices each label by the counts in its sample. "
        f"Step to make the sample larger. The curves are measured on {SAMPLES} independent "
        "samples, and the left panel shows the first. The bound is the Bayes risk plus "
        "B·sqrt(2·ln(2|H|/δ)/m), where B is the largest cost less the least. It starts far above "
        "the chart, and says nothing until it falls below the largest cost."
    )
    SETTINGS = (*COSTS, "m", "eps", "delta", "seed")

    decision: Decision
    """The one that `result` was measured on."""

    def panels(self) -> ComposeResult:
        yield self.fields(false_alarm=5, miss=5, m=6, eps=5, delta=5)
        with Horizontal():
            yield Panel(
                self.with_result(self._sample),
                self._sample_title,
                subtitle=self.progress,
                id="sample",
            )
            yield Panel(self.with_result(self._chart), "True risk of ERM's output")

    def start(self) -> None:
        self.job.run(self.setup.curve, self._measured)

    def _measured(self, curve: Curve) -> None:
        self.result, self.decision = curve, self.setup.decision
        self.show(min(self.position, self.length))

    @property
    def length(self) -> int:
        return len(self.result) - 1 if self.result else 0

    def explanation(self) -> Line:
        if not self.result:
            return ""
        bound = bound_text(self.decision, self.setup.eps, self.setup.delta)
        return Text.assemble(
            erm_text(self.decision, self.result[self.position]), " ", (bound, "muted")
        )

    def _sample_title(self) -> str:
        return f"One sample, m = {self.result[self.position].m:,}" if self.result else "One sample"

    def _sample(self, curve: Curve, width: int, height: int) -> Lines:
        decision, counts = self.decision, curve[self.position].counts
        labels, bayes = decision.erm(counts).tolist(), decision.bayes
        rows: list[list[Line]] = [
            [
                shortened(cell.name, 6),
                *map(str, seen),
                Text(f"{label:d}", "good") if label == best else Text(f"{label:d} ✗", "bad"),
                f"{best:d}",
            ]
            for cell, seen, label, best in zip(decision.cells, counts, labels, bayes, strict=True)
        ]
        yield from aligned(["x", "y=0", "y=1", "ERM", "Bayes"], rows, range(1, 3))
        yield ""
        for name, predictor in (("ERM's true risk", labels), ("Bayes risk", bayes)):
            yield Text.assemble((f"{name:17}", "muted"), show_number(decision.risk(predictor)))
        yield ""
        note = "ERM takes the label that costs less on the counts, and 0 on a tie."
        yield from wrapped(Text(note, "muted"), width)

    def _chart(self, curve: Curve, width: int, height: int) -> Lines:
        best = float(self.decision.risk(self.decision.bayes))
        series = [
            Series([(stage.m, best) for stage in curve], "good", "Bayes", "dots"),
            Series([(stage.m, stage.bound) for stage in curve], "warn", "bound", "dashed"),
            Series([(stage.m, stage.high) for stage in curve], "extra", "1−δ quantile", marker="·"),
            Series([(stage.m, stage.mean) for stage in curve], "accent", "mean"),
        ]
        now = Guide(curve[self.position].m, "", "muted")
        # The whole bound would flatten ERM's curve, so it comes in from above.
        top = max(2 * curve[-1].bound, *(max(stage.high, stage.mean) for stage in curve))
        # A log scale has no place for a risk of 0.
        y = Axis(best, top, log=True) if best else Axis(0, top)
        return chart(series, width, height, Axis(log=True, label="m (log scale)", guides=[now]), y)

    def guess(self) -> None:
        decision, stage = self.decision, self.required_result()[self.position + 1]
        rows = zip(decision.cells, stage.counts, strict=True)
        counts = "\n".join(
            f"  {cell.name[:20]}: {a} with y=0, {b} with y=1" for cell, (a, b) in rows
        )
        costs = listed([f"{cost} for {name}" for name, cost in cost_facts(decision)])

        def read(text: str) -> Predictor:
            if not text.strip():
                raise InputError("Type a 0 or a 1 for each input.")
            return self.setup.changed({"predictor": text}).own

        prompt = (
            f"The sample grows to m = {stage.m:,}:\n{counts}\nThe costs are {costs}. "
            "Type ERM's label for each input, in order."
        )
        self.ask_text(
            prompt, read, lambda labels: self.guessed(*erm_guess(decision, stage, labels))
        )
