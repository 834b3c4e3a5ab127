"""The Hoeffding lab: one fixed hypothesis, the best of many, and what a test set proves."""

from pactui.topics.hoeffding.lab.coins import BestOfMany, OneHypothesis
from pactui.topics.hoeffding.lab.held_out import HeldOutCalculator

VIEWS = {
    "one": ("One h", OneHypothesis),
    "many": ("Best h", BestOfMany),
    "test": ("Test set", HeldOutCalculator),
}
