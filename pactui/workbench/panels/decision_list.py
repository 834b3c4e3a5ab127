"""A decision list, with the example falling through it."""

from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from pactui.learning.narrators.decision_list import DecisionListNarrator
from pactui.report.wording import counted, numbered_rows
from pactui.theory.boolean.concepts import Concept, DecisionList
from pactui.theory.learners.base import Step, Stuck
from pactui.ui.dialogs.choose import Choose
from pactui.ui.widgets.panel import Lines, fitted, side_by_side, window, wrapped
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import Answered, HypothesisView

if TYPE_CHECKING:
    from pactui.workbench.bench import Workbench

_STYLE = {True: "good", False: "bad"}
_KEPT_END = 12  # characters


def fitted_rule(rule: str, width: int) -> str:
    """A rule that is too wide loses its middle, since its label comes last."""
    if cell_len(rule) <= width or width <= _KEPT_END:
        return rule
    end = rule[-_KEPT_END:]
    return fitted(rule, width - cell_len(end)).plain + end


class DecisionListView(HypothesisView):
    narrator: DecisionListNarrator

    OPENS = "build"

    def title(self, frame: Frame) -> str:
        if isinstance(frame.outcome, DecisionList):
            return f"The list: {counted(len(frame.outcome.rules), 'rule')} and a default"
        return "The list: stuck"

    def lines_wanted(self, width: int) -> int:
        return max(6, min(14, 2 * self.experiment.n))

    def _rule(self, hypothesis: DecisionList, index: int) -> str:
        if index == len(hypothesis.rules):
            return f"else {int(hypothesis.default)}"
        return f"{index + 1}. {self.narrator.rule(hypothesis.rules[index])}"

    def _rules(self, hypothesis: DecisionList) -> list[str]:
        return [self._rule(hypothesis, i) for i in range(len(hypothesis.rules) + 1)]

    def in_full(self, hypothesis: Concept) -> str:
        assert isinstance(hypothesis, DecisionList)
        return "\n".join(self._rules(hypothesis))

    def _fall(
        self, hypothesis: DecisionList, step: Step | None, width: int, room: int
    ) -> list[Text]:
        """↓ marks the rules that the example passed, and ▶ the one that fired."""
        fired = hypothesis.firing(step.example.x) if step else -1
        lines = []
        for i in window(len(hypothesis.rules) + 1, fired, room):
            whole = self._rule(hypothesis, i)
            rule = fitted_rule(whole, width - (4 if i == fired else 2))
            self.cut_short |= rule != whole
            if step and i == fired:
                right = hypothesis(step.example.x) == step.example.label
                lines.append(Text.assemble((f"▶ {rule}{' ✓' if right else ' ✗'}", _STYLE[right])))
            else:
                lines.append(Text.assemble((f"↓ {rule}", "muted") if i < fired else f"  {rule}"))
        return lines

    def draw(self, frame: Frame, width: int, height: int) -> Lines:
        step, now, self.cut_short = frame.step, frame.outcome, False
        if isinstance(now, Stuck):
            advice = "Enter shows where the construction stops."
            advice += "" if now.contradiction else " Press k to try one more literal."
            why = (
                "Two rows contradict." if now.contradiction else f"No {self.narrator.member} fits."
            )
            rows = now.contradiction or now.rows
            blame = (f"\nTo blame: {numbered_rows(rows, len(rows), most=20)}.", "muted")
            return wrapped(Text.assemble((f"{why} ", "bad"), advice, blame), width, height)
        assert isinstance(now, DecisionList)
        if step is None or not step.changed or not isinstance(step.before, DecisionList):
            self.cut_short = len(now.rules) >= height
            return self._fall(now, step, width, height)
        self.cut_short = len(now.rules) >= height - 1
        old = [Text("before", "muted"), *self._fall(step.before, step, width, height - 1)]
        new = [Text("rebuilt", "muted"), *self._fall(now, step, width, height - 1)]
        old_width = max(line.cell_len for line in old) + 1
        if old_width + max(line.cell_len for line in new) <= width:
            return side_by_side(old, new, max(old_width, min(width // 2, old_width + 6)))
        self.cut_short |= len(now.rules) >= height - 3
        return [
            *old[:1],
            *self._fall(step.before, step, width, 1),
            *new[:1],
            *self._fall(now, step, width, height - 3),
        ]

    def open(self, bench: "Workbench") -> None:
        from pactui.workbench.construction import open_construction

        open_construction(bench)

    def guess(self, bench: "Workbench", step: Step, answered: Answered) -> None:
        before = step.before
        assert isinstance(before, DecisionList)
        question = f"{self.described(step, with_label=False)}\nWhich rule fires?"
        dialog = Choose("Guess first", question, self._rules(before))
        dialog.ask(bench, lambda index: answered(*self.narrator.guess(step, index)))


VIEW = DecisionListView
