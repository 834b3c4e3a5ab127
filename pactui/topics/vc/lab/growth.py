"""The growth function, between the user's own points and Sauer's bound."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from pactui.notation.numbers import parse_count
from pactui.theory import limits
from pactui.topics.vc import words
from pactui.topics.vc.lab.base import CHOOSE_FAMILY, PointsLab
from pactui.topics.vc.theory.shattering import FAMILIES, most_labellings, sauer
from pactui.ui.widgets.chart import Axis, Guide, Series, chart
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import Lines, Panel, window


class GrowthLab(PointsLab):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1)", "m", key_display="←→", tooltip="choose the number of points"),
        Binding("down", "move(1)", show=False),
        Binding("left,up", "move(-1)", show=False),
        Binding("g", "guess", "guess", tooltip="work out Sauer's bound beyond the table"),
        CHOOSE_FAMILY,
    ]
    HELP = (
        "For each m: the labellings of your first m points, the most that any m points have "
        "(the growth function), Sauer's bound on that, and all 2^m. Type points here, or place "
        "them in the first view, and try to match the growth function."
    )
    m = 0

    def prepare(self) -> None:
        self.dimension = FAMILIES[self.setup.family].dimension
        self.table = words.growth_table(self.setup.family, self.setup.placed)
        self.m = self.m or self.dimension + 1

    def panels(self) -> ComposeResult:
        yield self.fields(points=0)
        with Horizontal():
            yield Panel(
                self._counts, lambda: words.plural(self.setup.family).capitalize(), id="counts"
            )
            yield Panel(self._chart, "Labellings, log scale")

    def _counts(self, width: int, height: int) -> Lines:
        header, *rows = aligned(self.table.header, self.table.rows, range(5))
        rows[self.m - 1].stylize("cursor")
        return [header, *(rows[i] for i in window(len(rows), self.m - 1, height - 1))]

    def _chart(self, width: int, height: int) -> Lines:
        family, sizes = self.setup.family, range(limits.SHATTER_POINTS + 1)
        own = list(enumerate(words.own_growth(family, self.setup.placed)))
        series = [
            Series([(m / 2, 2 ** (m / 2)) for m in range(2 * sizes[-1] + 1)], "bad", "2^m", "dots"),
            Series([(m, sauer(m, self.dimension)) for m in sizes], "extra", "Sauer", "dashed"),
            Series([(m, most_labellings(family, m)) for m in sizes], "accent", "growth"),
            Series(own, "good", "yours", marker="•"),
        ]
        across = Axis(label="m", guides=[Guide(self.m, f"m = {self.m}", "muted")])
        return chart(series, width, height, across, Axis(log=True))

    def explanation(self) -> str:
        return words.growth_at(self.setup.family, self.m)

    def action_move(self, by: int) -> None:
        self.m, self.verdict = max(1, min(self.m + by, limits.SHATTER_POINTS)), None
        self.redraw()

    def guess(self) -> None:
        m, dimension = limits.SHATTER_POINTS + self.m, self.dimension
        prompt = f"The VC dimension is {dimension}. What is Sauer's bound for {m} points?"
        bound, why = sauer(m, dimension), words.sauer_working(m, dimension)
        self.ask_text(prompt, parse_count, lambda guess: self.judge(guess == bound, why))
