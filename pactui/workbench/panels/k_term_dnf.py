"""A k-term DNF, a term to a line, marking those that accept the example."""

from rich.text import Text

from pactui.report.wording import counted
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.boolean.normal_forms import as_form
from pactui.theory.learners.base import Outcome, Stuck
from pactui.ui.widgets.panel import Lines, spread_out, window
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView


def _terms(outcome: Outcome) -> tuple[Conjunction, ...]:
    form = as_form(outcome, True) if isinstance(outcome, Concept) else None
    return form.terms if form else ()


class KTermDnfView(HypothesisView[Concept, Stuck]):
    def title(self, frame: Frame) -> str:
        if not isinstance(frame.outcome, Concept):
            return super().title(frame)
        terms = counted(len(_terms(frame.outcome)), "term")
        return f"h: {terms}, of {self.experiment.setup.k} allowed"

    def legend(self, frame: Frame) -> str:
        return f"accepts: true on example {frame.number:,}" if _terms(frame.outcome) else ""

    def lines_wanted(self, width: int) -> int:
        return min(8, max(4, self.experiment.setup.k))

    def draw(self, frame: Frame, width: int, height: int) -> Lines:
        terms, step = _terms(frame.outcome), frame.step
        if not terms or step is None:
            yield from super().draw(frame, width, height)
            return
        accepting = [t for t, term in enumerate(terms) if term(step.example.x)]
        for t in window(len(terms), min(accepting, default=0), height):
            new = terms[t] not in _terms(step.before)
            notes = ", ".join((["new"] if new else []) + (["accepts"] if t in accepting else []))
            shown = (self.narrator.show(terms[t]), "accent" if new else "")
            line = Text.assemble(("∨ " if t else "  ", "muted"), shown)
            yield spread_out(line, Text(notes, "muted"), width)
