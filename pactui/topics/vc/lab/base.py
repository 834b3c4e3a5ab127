"""What the two views of placed points share."""

from textual.binding import Binding

from pactui.report.blocks import Report
from pactui.topics.vc import words
from pactui.topics.vc.setup import VcSetup
from pactui.topics.vc.theory.shattering import FAMILIES
from pactui.ui.dialogs.choose import Choose
from pactui.ui.lab import Lab

CHOOSE_FAMILY = Binding("l", "family", "family", tooltip="choose the family of shapes")


class PointsLab(Lab[VcSetup]):
    SEEDED = False

    def report(self) -> Report:
        return words.shatter_report(self.setup.family, self.setup.placed)

    def action_family(self) -> None:
        names = list(FAMILIES)
        dialog = Choose(
            "Family", "Which shapes may label the points?", list(map(words.plural, names))
        )
        dialog.ask(self, lambda index: self.change({"family": names[index]}))
