"""A calculator for test sets: Hoeffding's limit beside the exact binomial one."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from pactui.report.blocks import Report
from pactui.report.plots import Plot
from pactui.topics.hoeffding.plots import limit_plots
from pactui.topics.hoeffding.setup import HoeffdingSetup
from pactui.topics.hoeffding.theory import HeldOut
from pactui.topics.hoeffding.words import held_out_report, held_out_table, held_out_text
from pactui.ui.lab import ResultLab
from pactui.ui.widgets.chart import Axis, Guide, Series, chart
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import Lines, Panel

_CURVE_POINTS = 24


class HeldOutCalculator(ResultLab[HoeffdingSetup, list[Series]]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "mistakes(1)", "a mistake more", tooltip="one more mistake"),
        Binding("left", "mistakes(-1)", "fewer", tooltip="one mistake fewer"),
    ]
    HELP = (
        "Type how many mistakes a fixed hypothesis made on m fresh examples. Both methods give a "
        "limit on its true error that is wrong with chance at most δ. Hoeffding adds the same "
        "margin to every score. Clopper-Pearson uses the binomial itself, and is much tighter when "
        "mistakes are rare."
    )
    SETTINGS = ("mistakes", "m", "delta")
    SEEDED = False

    def prepare(self) -> None:
        self.test, self.result = self.setup.held_out, None

    def start(self) -> None:
        self.job.run(partial(_curves, self.test), self.keep)

    def panels(self) -> ComposeResult:
        yield self.fields(mistakes=7, m=7, delta=7)
        yield Panel(self._limits, "The true error, with confidence 1 − δ", id="limits")
        yield Panel(self.with_result(self._chart), "The upper limit, for each number of mistakes")

    def explanation(self) -> str:
        return held_out_text(self.test)

    def plots(self) -> list[Plot]:
        if self.result is None or self.answer_hidden:
            return []
        return limit_plots(self.test, {each.label: each.points for each in self.result})

    def report(self) -> Report:
        return held_out_report(self.test)

    def action_mistakes(self, by: int) -> None:
        self.change({"mistakes": max(0, min(self.test.mistakes + by, self.test.m))})

    def _limits(self, width: int, height: int) -> Lines:
        table = held_out_table(self.test)
        return aligned(table.header, table.rows, range(0))

    def _chart(self, curves: list[Series], width: int, height: int) -> Lines:
        yours = Guide(self.test.mistakes, "yours")
        across = Axis(label="mistakes", guides=[yours], format=lambda count: f"{count:,.0f}")
        return chart(curves, width, height, across, Axis(low=0))


def _curves(test: HeldOut) -> list[Series]:
    most = min(test.m, max(10, 2 * test.mistakes))
    counts = sorted({most * i // _CURVE_POINTS for i in range(_CURVE_POINTS + 1)})
    tests = [HeldOut(count, test.m, test.delta) for count in counts]
    return [
        Series([(t.mistakes, t.hoeffding_limit) for t in tests], "warn", "Hoeffding", "dashed"),
        Series([(t.mistakes, t.exact_limit) for t in tests], "accent", "Clopper-Pearson"),
        Series([(t.mistakes, t.error) for t in tests], "muted", "test error", "dots"),
    ]
