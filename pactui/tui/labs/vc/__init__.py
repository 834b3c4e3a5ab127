"""VC dimension: a shattering game, the growth function, and learning a rectangle."""

from pactui.tui.labs.vc.growth import GrowthLab
from pactui.tui.labs.vc.learning import RectangleLab
from pactui.tui.labs.vc.shatter import ShatterLab

VIEWS = {
    "shatter": ("Shatter", ShatterLab),
    "growth": ("Growth", GrowthLab),
    "learn": ("Learn", RectangleLab),
}
