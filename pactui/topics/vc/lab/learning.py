"""Learning a rectangle from a stream, with the measured m beside the bounds."""

from fractions import Fraction
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from pactui.notation.numbers import print_number
from pactui.report.blocks import Report
from pactui.topics.vc import words
from pactui.topics.vc.setup import VcSetup
from pactui.topics.vc.theory.rectangles import SampleSizes, sample_sizes
from pactui.topics.vc.theory.shattering import Box, Coordinate
from pactui.ui.lab import ResultLab
from pactui.ui.stepper import Stepper
from pactui.ui.widgets.chart import Axis, Canvas, Guide, Series, chart
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import Lines, Panel

_MOST_SHOWN = 1_000  # the latest examples; more would only bury the picture


class _Square(Canvas):
    """The unit square, in character cells."""

    def cell_at(self, x: Coordinate, y: Coordinate) -> tuple[int, int]:
        return round(x * (self.width - 1)), round((1 - y) * (self.height - 1))

    def box(self, box: Box, signs: str, style: str) -> None:
        """`signs` is the nine parts of a frame, in reading order."""
        left, top = self.cell_at(box.left, box.top)
        right, bottom = self.cell_at(box.right, box.bottom)
        for line in range(top, bottom + 1):
            row = 0 if line == top else 2 if line == bottom else 1
            for column in range(left, right + 1):
                part = 0 if column == left else 2 if column == right else 1
                self.put(column, line, signs[3 * row + part], style)


class RectangleLab(Stepper[VcSetup], ResultLab[VcSetup, SampleSizes]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "n", "next_mistake", "next mistake", tooltip="go to the next example that h gets wrong"
        ),
    ]
    HELP = (
        "Points fall uniformly on the unit square, and the dashed target labels them. h, shaded, "
        "is the smallest rectangle round the positives. Click two opposite corners, or type the "
        "sides, to set a target of your own.\n\n"
        "The measured m is the least at which at most δ of many independent runs have true error "
        "above ε. It holds for this target and distribution; the bounds hold for all."
    )
    STEP = "example"

    def prepare(self) -> None:
        self.run, self.position, self.result = self.setup.run(), 0, None
        self._corner: tuple[Fraction, Fraction] | None = None

    def start(self) -> None:
        setup = self.setup
        self.job.run(
            partial(sample_sizes, setup.target, setup.eps, setup.delta, setup.seed), self.keep
        )

    @property
    def length(self) -> int:
        return self.run.length

    def panels(self) -> ComposeResult:
        self._square = Panel(
            self._picture, "┄ target  ░ h", subtitle=self.progress, clicked=self._click, id="square"
        )
        yield self.fields(left=4, right=4, bottom=4, top=4, eps=5, delta=5)
        with Horizontal():
            yield self._square
            with Vertical():
                yield Panel(self._errors, "True error")
                yield Panel(self._sizes, "How many examples?", id="sizes")

    def _picture(self, width: int, height: int) -> Lines:
        square, m = _Square(width, height), self.position
        square.box(self.run.target, "┌┄┐┆ ┆└┄┘", "warn")
        if fit := self.run.step(m).fit:
            square.box(fit, "░" * 9, "accent")
        for i in range(max(0, m - _MOST_SHOWN), m):
            x, y = self.run.points[i].tolist()
            sign, style = ("+", "good") if self.run.labels[i] else ("−", "bad")
            square.put(*square.cell_at(x, y), sign, "chosen" if i == m - 1 else style)
        if self._corner:
            square.put(*square.cell_at(*map(float, self._corner)), "┼", "chosen")
        return square.lines()

    def _errors(self, width: int, height: int) -> Lines:
        sizes = [0, *(m for m in self.run.mistakes if m < self.position), self.position]
        errors = [(m, float(self.run.errors[m])) for m in sizes]
        eps = Guide(float(self.setup.eps), "ε")
        across = Axis(0, max(20, self.position), label="examples")
        up = Axis(0, max(errors[0][1], eps.value), guides=[eps])
        return chart([Series(errors, shape="steps")], width, height, across, up)

    def _sizes(self, width: int, height: int) -> Lines:
        if self.result is None:
            return [
                Text("Measuring…" if self.job.busy else "Stopped. Press r to measure.", "muted")
            ]
        table = words.sizes_table(self.result)
        return aligned(table.header, table.rows, range(2, 3))[1:]

    def _click(self, column: int, line: int) -> None:
        width, height = self._square.size
        x = Fraction(round(100 * column / max(1, width - 1)), 100)
        y = 1 - Fraction(round(100 * line / max(1, height - 1)), 100)
        first, self._corner = self._corner, None if self._corner else (x, y)
        if first:
            sides = (*sorted((first[0], x)), *sorted((first[1], y)))
            self.try_change(
                dict(zip(("left", "right", "bottom", "top"), map(print_number, sides), strict=True))
            )
        self.redraw()

    def explanation(self) -> str:
        if self._corner:
            return "Now click the opposite corner of the new target."
        return words.narration(self.run, self.run.step(self.position), self.setup.eps)

    def report(self) -> Report:
        return words.fit_report(self.run, self.position or self.length, self.result)

    def action_next_mistake(self) -> None:
        later = (m for m in self.run.mistakes if m > self.position)
        self.action_step(next(later, self.length) - self.position)

    def guess(self) -> None:
        step = self.run.step(self.position + 1)
        actual, why = words.outcome(self.run, step), words.narration(self.run, step, self.setup.eps)
        prompt = words.guess_question(self.run, step.m)
        self.ask_choice(prompt, words.OUTCOMES, lambda choice: self.guessed(choice == actual, why))
