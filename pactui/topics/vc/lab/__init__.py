"""VC dimension: shattering, its game, growth, any class, and learning a rectangle."""

from pactui.topics.vc.lab.classes import ClassLab
from pactui.topics.vc.lab.game import GameLab
from pactui.topics.vc.lab.growth import GrowthLab
from pactui.topics.vc.lab.learning import RectangleLab
from pactui.topics.vc.lab.shatter import ShatterLab

VIEWS = {
    "shatter": ("Shatter", ShatterLab),
    "game": ("Game", GameLab),
    "growth": ("Growth", GrowthLab),
    "class": ("Class", ClassLab),
    "learn": ("Learn", RectangleLab),
}
