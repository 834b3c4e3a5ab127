"""The decision-lists lab is the workbench."""

from pactui.experiment.learning import LearningSetup

SETUP = LearningSetup
