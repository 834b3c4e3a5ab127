"""The conjunctions lab is the workbench."""

from pactui.experiment.learning_setup import LearningSetup

SETUP = LearningSetup
