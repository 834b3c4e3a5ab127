"""What both views of the loss lab share."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from pactui.report.blocks import Report
from pactui.report.wording import counted
from pactui.topics.loss.notation import print_joint
from pactui.topics.loss.setup import LossSetup
from pactui.topics.loss.theory import INPUTS
from pactui.topics.loss.words import loss_report, puzzle_report
from pactui.ui.dialogs.ask import AskLines
from pactui.ui.lab import Lab

COSTS = ("false-alarm", "miss", "hit", "all-clear")


class LossLab(Lab[LossSetup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "edit_joint", "data", tooltip="rewrite the whole joint distribution"),
    ]

    def report(self) -> Report:
        setup = self.setup
        if self.answer_hidden:
            return puzzle_report(setup.decision, setup.own)
        return loss_report(setup.decision, setup.own, setup.curve(), setup.eps, setup.delta)

    def action_edit_joint(self) -> None:
        AskLines(
            "Joint distribution",
            f"A line for each input, up to {INPUTS}: its name, a colon, P(x, y=0), a comma and "
            "P(x, y=1). All the numbers must sum to 1.",
            lambda text: self.setup.overridden({"joint": text}),
            lambda setup: f"{counted(len(setup.decision.cells), 'input')}, summing to 1.",
            print_joint(self.setup.decision.cells, "\n"),
        ).ask(self, self.use)
