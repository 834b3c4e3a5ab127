"""The classes as a map to move through, and as a table of sizes."""

from pactui.tui.labs.classes.map import MapLab
from pactui.tui.labs.classes.sizes import SizesLab

VIEWS = {"map": ("Map", MapLab), "sizes": ("Sizes", SizesLab)}
