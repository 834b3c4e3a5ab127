"""The conjunctions lab is the workbench."""

from pactui.experiment.learning import LearningSetup

SETUP = LearningSetup
