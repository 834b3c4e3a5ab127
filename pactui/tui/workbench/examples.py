"""Examples as the lines of a table. Only the lines on show are ever built."""

from dataclasses import dataclass

from rich.text import Text

from pactui.experiment.learning import Experiment
from pactui.notation.rows import print_bits
from pactui.theory.sample import Example
from pactui.tui.widgets.panel import Line, Lines, wrapped
from pactui.tui.workbench.frame import Frame

_NOTE_WIDTH = 9


@dataclass(frozen=True)
class RowTable:
    """A column to a variable if they fit; else bare bits, from variable `first` on."""

    experiment: Experiment
    width: int
    last_number: int
    first: int = 0

    @property
    def _digits(self) -> int:
        return max(2, len(str(self.last_number)))

    @property
    def _room(self) -> int:
        return max(4, self.width - self._digits - 6 - _NOTE_WIDTH)

    @property
    def _names(self) -> list[str]:
        """Empty when they do not fit."""
        n = self.experiment.n
        names = [self.experiment.vocabulary.name(i) for i in range(min(n, self._room))]
        return names if len(names) == n and len(" ".join(names)) <= self._room else []

    @property
    def shown(self) -> range:
        n = self.experiment.n
        start = max(0, min(self.first, n - self._room))
        return range(start, min(n, start + self._room))

    def header(self, note: str) -> Text:
        shown = self.shown
        span = f"x{shown.start + 1}…x{shown.stop}" + f" of {self.experiment.n} <>" * (
            len(shown) < self.experiment.n
        )
        inputs = " ".join(self._names) or span.ljust(len(shown))[: len(shown)]
        return Text(f" {'#':>{self._digits}} {inputs}  y  {note}", "muted")

    def line(self, number: int, example: Example, note: Line, current: bool = False) -> Text:
        bits, names = print_bits(example.x, self.experiment.n), self._names
        if names:
            inputs = " ".join(bit.rjust(len(name)) for bit, name in zip(bits, names, strict=True))
        else:
            inputs = bits[self.shown.start : self.shown.stop]
        return Text.assemble(
            (f"{'▶' if current else ' '}{number:>{self._digits}} ", "" if current else "muted"),
            inputs,
            ("  +  ", "good") if example.label else ("  −  ", "muted"),
            note,
            style="cursor" if current else "",
        )


def example_lines(frame: Frame, first: int, width: int, height: int) -> Lines:
    """The latest examples, each with what it changed."""
    experiment = frame.run.experiment
    table = RowTable(experiment, width, frame.number, first)
    yield table.header(experiment.narrator.change_header)
    if not frame.number:
        advice = "Press → for the first example, or g to guess what it will do."
        yield ""
        yield from wrapped(
            advice if experiment.length else "No rows yet. Press a to add one.", width
        )
    for number in range(max(1, frame.number - height + 2), frame.number + 1):
        step = frame.run.step(number)
        note = Text(experiment.narrator.change(step), "bad" if step.mistake else "muted")
        if number in experiment.added:
            note.append(" " * bool(note) + "(yours)", "extra")
        yield table.line(number, step.example, note, number == frame.number)
