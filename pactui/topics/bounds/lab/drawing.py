"""The table of bounds, the selected cell's working, and its curve."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Literal

from rich.text import Text

from pactui.learning.words.bound_subjects import Subject
from pactui.notation.numbers import show_number
from pactui.notation.text import shortened
from pactui.theory.bounds.sample_bounds import FINITE_KINDS, VC_KINDS
from pactui.theory.precise import to_figures
from pactui.topics.bounds.curves import Curves
from pactui.topics.bounds.theory import Problem
from pactui.topics.bounds.words.reports import counting_notes, doubts
from pactui.topics.bounds.words.working import SIGNS, UNMET, answer, working
from pactui.ui.widgets.chart import Axis, Guide, Series, chart
from pactui.ui.widgets.panel import Line, fitted, wrapped

Rows = Sequence[tuple[Subject, Sequence[Problem]]]

_TITLE_WIDTH = 17
_HEADINGS = {"m": "sufficient m", "eps": "guaranteed ε", "delta": "guaranteed δ"}
_STROKES: tuple[tuple[str, Literal["line", "dashed", "dots"]], ...] = (
    ("accent", "line"),
    ("good", "dashed"),
    ("extra", "dots"),
)


class BoundColumns:
    """Fixed columns, so that nothing jumps as the numbers change."""

    def __init__(self, rows: Rows, width: int) -> None:
        self.rows = rows
        self.cell = max(11, min(18, (width - 44) // 4))
        room = width - 4 * self.cell - _TITLE_WIDTH
        self.ln_width = 12 if room >= 25 else 0
        self.count_width = max(0, min(room - self.ln_width, 22))

    def lines(self, row: str, kind: str) -> Iterator[Text]:
        heading = _HEADINGS[self.rows[0][1][0].unknown]
        vacuous = any(
            not each.unmet and each.solve().vacuous for _, cells in self.rows for each in cells
        )
        legend = Text("! is vacuous" if vacuous else "", "warn")
        yield self._line(heading, "|H|", "ln|H|", FINITE_KINDS, "muted")
        for subject, problems in self.rows:
            chosen = kind if subject.row == row else None
            cells = [self._cell(problem, problem.kind == chosen) for problem in problems]
            title = Text(subject.title, "strong" if chosen else "")
            if subject.row == "vc":
                yield self._line(legend, "", "", VC_KINDS, "muted")
                lower = problems[-1]
                mark = " necessary" if lower.unknown == "m" and not lower.unmet else ""
                yield self._line(title, "", "", [*cells, Text(mark.ljust(self.cell), "muted")])
            else:
                yield self._line(title, subject.count, show_number(subject.size), cells)

    def _line(
        self, title: Line, count: str, ln_size: str, cells: Sequence[Line], style: str = ""
    ) -> Text:
        line = Text.assemble(fitted(title, _TITLE_WIDTH), style=style)
        for text, width in ((count, self.count_width), (ln_size, self.ln_width)):
            if width:
                line.append(shortened(text, width - 1).rjust(width), "muted")
        for cell in cells:
            line.append(" " * (self.cell - len(cell))).append(cell)
        return line

    def _cell(self, problem: Problem, chosen: bool) -> Text:
        text, style = "n/a", "muted"
        if not problem.unmet:
            solution, room = problem.solve(), self.cell - 2
            text, style = answer(solution, room), ""
            if len(text) > room:
                text = answer(solution, room, figures=2)
            if solution.vacuous:
                text, style = f"{text} !" if len(text) + 2 <= room else "vacuous", "warn"
            elif len(text) > room:
                text = "huge" if problem.unknown == "m" else "≈ 0"
        return Text(f"▸{text}", "chosen") if chosen else Text(text, style)

    def at(self, column: int, line: int) -> tuple[int, int | None]:
        """The row under a click, and the column if it is on a bound."""
        left = _TITLE_WIDTH + self.count_width + self.ln_width
        row = max(0, min(line - 1, len(self.rows) - 1))
        return row, (column - left) // self.cell if column >= left else None


def working_lines(subject: Subject, problem: Problem, width: int, roomy: bool) -> list[Text]:
    """Most urgent first, as a small panel shows only the start."""
    if problem.unmet:
        parts = [
            Text(UNMET[problem.unmet]),
            *(Text(note, "warn") for note in doubts(subject, problem)),
        ]
        return [line for part in parts for line in wrapped(part, width)]
    solution = problem.solve()
    shown = working(subject, solution)
    steps = [Text(shown.formula), Text(f"  = {shown.substituted}")]
    if not roomy and len(shown.formula + shown.substituted) + 3 <= width:
        steps = [Text(f"{shown.formula} = {shown.substituted}")]
    steps.append(Text.assemble("  = ", (shown.result, "strong")))
    if roomy:
        steps.insert(0, Text(shown.size, "muted"))
    prose = [
        *(Text(note, "warn") for note in doubts(subject, problem)),
        Text(shown.meaning, "warn" if solution.vacuous else "good"),
        *(Text(note, "muted") for note in counting_notes(subject, problem)),
    ]
    parts = steps + [part for each in prose for part in ([Text()] if roomy else []) + [each]]
    return [line for part in parts for line in wrapped(part, width)]


def _power_of_ten(exponent: float) -> str:
    """To two figures, as an axis label."""
    power = to_figures(2).power(10, Decimal(exponent))
    return show_number(power) if exponent < 6 else f"{power:e}"


def curve_lines(curves: Curves, width: int, height: int) -> list[Text]:
    series = [
        Series(points, style, label, shape)
        for (label, points), (style, shape) in zip(curves.lines, _STROKES, strict=True)
    ]
    guides = [Guide(curves.here, "now", "muted")]
    if curves.against == "n":
        across = Axis(label="n", guides=guides)
    else:
        across = Axis(
            label=f"{SIGNS[curves.against]}, log scale", format=_power_of_ten, guides=guides
        )
    return chart(series[::-1], width, height, across, Axis(format=_power_of_ten))
