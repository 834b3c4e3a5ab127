"""What the views of one tree share: its picture, and typing another."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from pactui.learning.words.forms import shape_text
from pactui.notation.printing import print_formula, show_formula
from pactui.report.blocks import Report
from pactui.theory.boolean.concepts import Concept
from pactui.topics.trees.setup import TreesSetup, read_tree
from pactui.topics.trees.words import tree_report
from pactui.ui.dialogs.ask import Ask
from pactui.ui.stepper import Stepper
from pactui.ui.widgets.tree_picture import TreePicture


class TreeLab(Stepper[TreesSetup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "type", "type", tooltip="type a tree, or a formula to be made into one"),
    ]

    def prepare(self) -> None:
        self.drawn: Concept = self.setup.drawn
        self.picture, self.position = TreePicture(), 0

    def report(self) -> Report:
        return tree_report(self.drawn)

    def caption(self) -> str:
        return f"Your tree: {shape_text(self.drawn)}"

    def plant(self, tree: Concept) -> None:
        self.try_change({"tree": print_formula(tree)})

    def action_type(self) -> None:
        prompt = (
            "Type a tree, such as x3 ? 1 : (x5 ? 0 : 1). Any other formula of a few variables "
            "becomes its shallowest tree."
        )

        def echo(tree: Concept) -> str:
            return f"{shape_text(tree)}: {show_formula(tree)}"

        Ask("Tree", prompt, read_tree, echo, print_formula(self.drawn)).ask(self, self.plant)
