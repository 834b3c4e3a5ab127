"""VC dimension: shattering, its game, growth, any class, the tightest fit and the perceptron."""

from pactui.topics.vc.lab.classes import ClassLab
from pactui.topics.vc.lab.fit import FitLab
from pactui.topics.vc.lab.game import GameLab
from pactui.topics.vc.lab.growth import GrowthLab
from pactui.topics.vc.lab.perceptron import PerceptronLab
from pactui.topics.vc.lab.shatter import ShatterLab

VIEWS = {
    "shatter": ("Shatter", ShatterLab),
    "game": ("Game", GameLab),
    "growth": ("Growth", GrowthLab),
    "class": ("Class", ClassLab),
    "learn": ("Fit", FitLab),
    "perceptron": ("Perceptron", PerceptronLab),
}
