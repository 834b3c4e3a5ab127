"""VC dimension: a shattering game, the growth function, and learning a rectangle."""

from pactui.topics.vc.lab.growth import GrowthLab
from pactui.topics.vc.lab.learning import RectangleLab
from pactui.topics.vc.lab.shatter import ShatterLab

VIEWS = {
    "shatter": ("Shatter", ShatterLab),
    "growth": ("Growth", GrowthLab),
    "learn": ("Learn", RectangleLab),
}
