"""The tree, with the latest example's path lit."""

from pactui.learning.words.forms import shape_text
from pactui.learning.words.tree_drawing import tree_text
from pactui.theory.boolean import trees
from pactui.theory.boolean.concepts import Concept
from pactui.theory.learners.base import Stuck
from pactui.ui.widgets.panel import Lines
from pactui.ui.widgets.tree_picture import TreePicture
from pactui.workbench.frame import Frame
from pactui.workbench.panels.base import HypothesisView

_DIALOG_WIDTH = 68


class TreeView(HypothesisView[Concept, Stuck]):
    def title(self, frame: Frame) -> str:
        if isinstance(frame.outcome, Stuck):
            return "h: stuck"
        new = "new " if frame.step and frame.step.changed else ""
        return f"{new}h: {shape_text(frame.outcome)}"

    def legend(self, frame: Frame) -> str:
        lit = frame.step is not None and not isinstance(frame.outcome, Stuck)
        return f"thick: example {frame.number:,}'s path" if lit else ""

    def lines_wanted(self, width: int) -> int:
        """Two lines to a level from the top down; long names need a line to each node."""
        k = self.experiment.setup.k
        return (2 << k) - 1 if self.experiment.vocabulary.variables or k > 3 else 2 * k + 1

    def draw(self, frame: Frame, width: int, height: int) -> Lines:
        if isinstance(frame.outcome, Stuck):
            return super().draw(frame, width, height)
        lit = trees.path_of(frame.outcome, frame.step.example.x).address if frame.step else None
        vocabulary = self.experiment.vocabulary
        return TreePicture().draw(frame.outcome, width, height, lit, vocabulary=vocabulary)

    def details(self, frame: Frame) -> tuple[str, str]:
        tree = frame.outcome
        if isinstance(tree, Stuck):
            return super().details(frame)
        drawing = tree_text(tree, _DIALOG_WIDTH, self.experiment.vocabulary)
        return "Hypothesis", f"{drawing}\n\n{self.narrator.show(tree)}"
