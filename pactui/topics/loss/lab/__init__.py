"""Bayes and loss: the best predictor for a joint distribution, and ERM approaching it."""

from pactui.topics.loss.lab.bayes import BayesLab
from pactui.topics.loss.lab.learning import LearningLab

VIEWS = {"bayes": ("Predictors", BayesLab), "learning": ("ERM", LearningLab)}
