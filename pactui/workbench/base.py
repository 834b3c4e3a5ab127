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

    @property
    def experiment(self) -> Experiment:
        return self.frame.run.experiment

    @property
    def length(self) -> int:
        return self.experiment.length

    @property
    def end(self) -> int:
        return min(self.experiment.wanted_m, self.length)
