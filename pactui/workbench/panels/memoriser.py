"""The memoriser's table, and how it fares beyond it."""

from rich.text import Text

from pactui.notation.numbers import show_number
from pactui.report.wording import counted
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.memoriser import SeenLabels
from pactui.theory.sampling.sample import Example
from pactui.ui.widgets.columns import in_columns
from pactui.ui.widgets.panel import Lines
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView

_QUICK_VARIABLES = 14  # for the error on unseen inputs, which is worked out as it is drawn
_MOST_LISTED = 500


class MemoriserView(HypothesisView[SeenLabels, Stuck]):
    def title(self, frame: Frame[SeenLabels | Stuck]) -> str:
        if isinstance(frame.outcome, Stuck):
            return "Memory"
        title, experiment = f"Memory: {counted(frame.outcome.count, 'input')}", self.experiment
        countable = experiment.dataset is None and experiment.n <= _QUICK_VARIABLES
        return f"{title} of {2**experiment.n:,}" if countable else title

    def legend(self, frame: Frame[SeenLabels | Stuck]) -> str:
        return "" if isinstance(frame.outcome, Stuck) else "any other input → 0"

    def draw(self, frame: Frame[SeenLabels | Stuck], width: int, height: int) -> Lines:
        memory, source = frame.outcome, self.experiment.source
        if isinstance(memory, Stuck):
            return super().draw(frame, width, height)
        errors = Text.assemble(("Error: ", "muted"), ("0", "good"), (" on seen", "muted"))
        if source is not None and not frame.hidden and self.experiment.n <= _QUICK_VARIABLES:
            unseen = memory.unseen_error(source)
            if unseen is not None:
                errors.append(", ", "muted").append(show_number(unseen, 3), "bad")
                errors.append(" on unseen", "muted")
        stored = memory.distinct

        def latest(count: int) -> list[str]:
            return [self._entry(stored[-1 - i]) for i in range(min(count, len(stored)))]

        return [errors, *(in_columns(len(stored), latest, width, height - 1) if stored else [])]

    def _entry(self, example: Example) -> str:
        return f"{self.experiment.print_input(example.x)} → {example.label:d}"

    def in_full(self, hypothesis: SeenLabels) -> str:
        lines = [self._entry(example) for example in hypothesis.distinct.head(_MOST_LISTED)]
        unlisted = hypothesis.count - len(lines)
        lines += [f"… and {unlisted:,} more"] if unlisted else []
        return "\n".join([*lines, "any other input → 0"])
