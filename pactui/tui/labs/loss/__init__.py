"""Bayes and loss: the best predictor for a joint distribution, and ERM approaching it."""

from pactui.tui.labs.loss.bayes import BayesLab
from pactui.tui.labs.loss.learning import LearningLab

VIEWS = {"bayes": ("Predictors", BayesLab), "learning": ("ERM", LearningLab)}
