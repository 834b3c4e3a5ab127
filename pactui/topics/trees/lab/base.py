"""What the views of one tree share: its picture, and typing another."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from pactui.learning.words.forms import shape_text
from pactui.notation.own_names import print_standalone
from pactui.notation.printing import show_formula
from pactui.notation.vocabulary import Vocabulary
from pactui.report.blocks import Report
from pactui.report.plots import Plot
from pactui.theory.boolean.concepts import Concept
from pactui.topics.trees.plots import tree_plots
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
        self.names = self.setup.names
        self.picture, self.position = TreePicture(), 0

    def plots(self) -> list[Plot]:
        return tree_plots(self.drawn, self.names)

    def report(self) -> Report:
        return tree_report(self.drawn, self.names)

    def caption(self) -> str:
        return f"Your tree: {shape_text(self.drawn)}"

    def plant(self, tree: Concept) -> None:
        self.try_change({"tree": print_standalone(tree, self.names)})

    def action_type(self) -> None:
        prompt = (
            "Type a tree, such as x3 ? 1 : (x5 ? 0 : 1). Any other formula of a few variables "
            "becomes its shallowest tree."
        )

        def echo(typed: tuple[Concept, Vocabulary]) -> str:
            return f"{shape_text(typed[0])}: {show_formula(*typed)}"

        def use(typed: tuple[Concept, Vocabulary]) -> None:
            tree, self.names = typed
            self.plant(tree)

        read = partial(read_tree, known=self.setup.target_names)
        Ask("Tree", prompt, read, echo, print_standalone(self.drawn, self.names)).ask(self, use)
