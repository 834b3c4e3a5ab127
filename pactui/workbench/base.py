"""What the workbench's panels and dialogs may use of it."""

from pactui.learning.experiment import Experiment
from pactui.learning.setup import LearningSetup
from pactui.theory.boolean.concepts import Concept
from pactui.ui.stepper import Stepper
from pactui.workbench.frame import Frame


class Bench(Stepper[LearningSetup]):
    frame: Frame
    checked: Concept | None = None
    """The user's own formula that was last tested, until the setup changes."""
    last_typed = ""
    """That formula as she typed it, offered again so that a near miss can be mended."""

    @property
    def experiment(self) -> Experiment:
        return self.frame.run.experiment

    @property
    def answer_hidden(self) -> bool:
        return self.setup.mystery or super().answer_hidden

    @property
    def shown(self) -> Frame:
        """The frame to draw."""
        return self.frame.without_answers() if self.answer_hidden else self.frame

    @property
    def length(self) -> int:
        return self.experiment.length

    @property
    def end(self) -> int:
        return min(self.experiment.wanted_m, self.length)
