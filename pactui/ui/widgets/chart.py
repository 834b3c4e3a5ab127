"""Line charts in braille dots."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, repeat
from math import isfinite, log10
from typing import Literal

from rich.text import Text

from pactui.notation.numbers import show_number
from pactui.ui.widgets.columns import flowed, style_runs

_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
Point = tuple[float, float]


@dataclass(frozen=True)
class Series:
    """Labelled series are named in a legend. Give each a different `shape` as well as style."""

    points: Sequence[Point]
    style: str = "accent"
    label: str = ""
    shape: Literal["line", "dashed", "steps", "dots"] = "line"
    marker: str = ""
    """A character to put at each point, in place of a line."""


@dataclass(frozen=True)
class Guide:
    """A dotted line across the chart at one value."""

    value: float
    label: str = ""
    style: str = "warn"


@dataclass(frozen=True)
class Axis:
    """Ends left as None are taken from the data. For values beyond floats, plot their
    logarithms on a plain axis and give a `format` that undoes it."""

    low: float | None = None
    high: float | None = None
    log: bool = False
    label: str = ""
    format: Callable[[float], str] = lambda value: show_number(value, 3)
    guides: Sequence[Guide] = ()
    lift: bool = False
    """Stretch the foot of a plain vertical axis, if its guide would lie on the lowest row."""


class _Scale:
    def __init__(self, axis: Axis, values: list[float]) -> None:
        self.axis = axis
        self._knee: tuple[float, float] | None = None
        values = [v for v in (*values, *(g.value for g in axis.guides)) if self.plottable(v)]
        self.low = min(values, default=1.0) if axis.low is None else axis.low
        self.high = max(values, default=1.0) if axis.high is None else axis.high
        if self.high <= self.low:
            self.high = self.low * 10 if axis.log else self.low + max(1, abs(self.low))

    def plottable(self, value: float) -> bool:
        return isfinite(value) and (value > 0 or not self.axis.log)

    def share(self, value: float) -> float:
        if self.axis.log:
            return (log10(value) - log10(self.low)) / (log10(self.high) - log10(self.low) or 1)
        share = (value - self.low) / (self.high - self.low)
        if self._knee is None:
            return share
        was, now = self._knee
        return share * now / was if share <= was else now + (share - was) * (1 - now) / (1 - was)

    def row(self, value: float, rows: int) -> int:
        return round((1 - self.share(value)) * (4 * rows - 1)) // 4

    def lift(self, value: float, rows: int) -> None:
        """Put it on the second row from the foot, so that what is below it looks below it."""
        if rows >= 3 and value > self.low and self.row(value, rows) == rows - 1:
            self._knee = self.share(value), 5 / (4 * rows - 1)

    def round_middle(self) -> float:
        """The value of fewest figures that lies near the middle of the axis."""
        if self.axis.log:
            middle = 10 ** ((log10(self.low) + log10(self.high)) / 2)
            candidates = [10.0 ** round(log10(middle))]
        else:
            middle, candidates = self.low / 2 + self.high / 2, []
        candidates += [float(f"{middle:.{figures}g}") for figures in (1, 2, 3)]
        return next((x for x in candidates if abs(self.share(x) - 0.5) < 0.15), middle)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}
        self._marked: set[tuple[int, int]] = set()

    def place(self, x_share: float, y_share: float) -> Point:
        return x_share * (2 * self.width - 1), (1 - y_share) * (4 * self.height - 1)

    def put(self, column: int, row: int, text: str, style: str) -> None:
        for i, character in enumerate(text):
            self.cells[column + i, row] = character, style

    def label(self, column: int, row: int, text: str, style: str) -> None:
        """It may cover a line, but moves left rather than hide a marked point."""

        def is_clear(start: int) -> bool:
            return all((start + i, row) not in self._marked for i in range(len(text)))

        self.put(next(filter(is_clear, range(column, -1, -1)), column), row, text, style)

    def dot(self, x: float, y: float, style: str) -> None:
        (column, across), (row, down) = divmod(round(x), 2), divmod(round(y), 4)
        old = ord(self.cells.get((column, row), (" ", ""))[0]) - 0x2800
        dots = (old if 0 <= old < 256 else 0) | _DOTS[across][down]
        self.cells[column, row] = chr(0x2800 + dots), style

    def line(self, start: Point, end: Point, style: str, dashed: bool) -> None:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        count = min(4000, int(max(abs(dx), abs(dy))) + 1)
        for i in range(count + 1):
            px, py = x + dx * i / count, y + dy * i / count
            if not dashed or round(px if abs(dx) >= abs(dy) else py) % 4 < 2:
                self.dot(px, py, style)

    def plot(self, series: Series, points: list[Point]) -> None:
        for x, y in points:
            if series.marker:
                cell = round(x) // 2, round(y) // 4
                self._marked.add(cell)
                self.put(*cell, series.marker, series.style)
            elif series.shape != "dashed" or len(points) == 1:
                self.dot(x, y, series.style)
        if series.marker or series.shape == "dots":
            return
        for start, end in pairwise(points):
            corner = (end[0], start[1]) if series.shape == "steps" else start
            self.line(start, corner, series.style, series.shape == "dashed")
            self.line(corner, end, series.style, series.shape == "dashed")

    def row(self, row: int) -> Iterator[tuple[str, str]]:
        cells = map(self.cells.get, zip(range(self.width), repeat(row)), repeat((" ", "")))
        return style_runs(cells)

    def lines(self) -> list[Text]:
        return [Text.assemble(*self.row(row)) for row in range(self.height)]


def _legend_entry(series: Series) -> Text:
    sign = series.marker or {"dashed": "⠒ ⠒", "dots": "⠂⠄⠂"}.get(series.shape, "⠒⠒⠒")
    return Text.assemble((sign, series.style), f" {series.label}")


def _x_labels(scale: _Scale, width: int) -> str:
    low, high = scale.axis.format(scale.low), scale.axis.format(scale.high)
    room = width - len(low) - len(high)
    middle = scale.axis.label if len(scale.axis.label) + 2 <= room else ""
    return low + middle.center(max(1, room)) + high


def _y_labels(up: _Scale, rows: int) -> dict[int, str]:
    """A guide's row never bears another value than the guide's."""
    labels = {0: up.axis.format(up.high), rows - 1: up.axis.format(up.low)}
    if rows >= 7:
        middle = up.round_middle()
        labels[up.row(middle, rows)] = up.axis.format(middle)
    for value in (guide.value for guide in up.axis.guides if up.plottable(guide.value)):
        if up.axis.lift or up.row(value, rows) in labels:
            labels[up.row(value, rows)] = up.axis.format(value)
    if up.axis.label and rows >= 4:
        labels[1] = up.axis.label
    return labels


def chart(
    series: Sequence[Series], width: int, height: int, x: Axis | None = None, y: Axis | None = None
) -> list[Text]:
    """`height` lines: the plot, the x labels, and a legend. Later series are drawn on top."""
    across = _Scale(x or Axis(), [px for each in series for px, _ in each.points])
    up = _Scale(y or Axis(), [py for each in series for _, py in each.points])
    legend = flowed((_legend_entry(each) for each in series if each.label), width)
    rows = height - 1 - len(legend)
    if up.axis.lift and up.axis.guides:
        up.lift(up.axis.guides[0].value, rows)
    labels = _y_labels(up, rows)
    margin = max(map(len, labels.values()))
    canvas = Canvas(width - margin - 1, rows)
    if rows < 2 or canvas.width < 4:
        return [Text("Too small to plot.", "muted")]
    notes = list(_draw_guides(canvas, across, up))
    for each in series:
        usable = (p for p in each.points if across.plottable(p[0]) and up.plottable(p[1]))
        canvas.plot(each, [canvas.place(across.share(px), up.share(py)) for px, py in usable])
    for note in notes:
        canvas.label(*note)
    lines = [
        Text.assemble(
            (labels.get(row, "").rjust(margin), "muted"),
            ("┤" if row in labels else "│", "line"),
            *canvas.row(row),
        )
        for row in range(rows)
    ]
    return [*lines, Text(" " * (margin + 1) + _x_labels(across, canvas.width), "muted"), *legend]


def _draw_guides(canvas: Canvas, across: _Scale, up: _Scale) -> Iterator[tuple[int, int, str, str]]:
    """Draws the lines, and yields their labels to be put over the curves."""
    for guide in up.axis.guides:
        if up.plottable(guide.value):
            y = canvas.place(0, up.share(guide.value))[1]
            for x in range(0, 2 * canvas.width, 2):
                canvas.dot(x, y, guide.style)
            yield canvas.width - len(guide.label), round(y) // 4, guide.label, guide.style
    for i, guide in enumerate(across.axis.guides):
        if across.plottable(guide.value):
            column = round(canvas.place(across.share(guide.value), 0)[0]) // 2
            for row in range(canvas.height):
                canvas.put(column, row, "┊", guide.style)
            fits = column + len(guide.label) < canvas.width
            yield column + 1 if fits else column - len(guide.label), i, guide.label, guide.style
