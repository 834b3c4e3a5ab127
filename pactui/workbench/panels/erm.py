"""ERM's hypothesis, beside the best that its class can do."""

from typing import Never

from rich.text import Text

from pactui.learning.narrators.erm import ErmNarrator
from pactui.notation.numbers import show_number
from pactui.theory.boolean.concepts import Concept
from pactui.ui.widgets.panel import Line, Lines, spread_out
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView


class ErmView(HypothesisView[Concept, Never]):
    narrator: ErmNarrator

    def title(self, frame: Frame[Concept]) -> str:
        return f"h: least wrong of {self.narrator.counted_members}"

    def legend(self, frame: Frame[Concept]) -> str:
        return "best: the least true error of all" if frame.best else ""

    def lines_wanted(self, width: int) -> int:
        return 3

    def draw(self, frame: Frame[Concept], width: int, height: int) -> Lines:
        def line(name: str, concept: Concept, style: str, note: Line = "") -> Text:
            shown = Text.assemble((f"{name:5}", "muted"), (self.narrator.show(concept), style))
            return spread_out(shown, note, width)

        yield line("h", frame.outcome, "accent")
        yield line("was", frame.step.before, "gone") if frame.step and frame.step.changed else ""
        if frame.best is not None:
            best, error = frame.best
            yield line("best", best, "good", Text(f"true error {show_number(error, 3)}", "muted"))
