"""The classes as a map to move through, and as a table of sizes."""

from pactui.topics.classes.lab.map import MapLab
from pactui.topics.classes.lab.sizes import SizesLab

VIEWS = {"map": ("Map", MapLab), "sizes": ("Sizes", SizesLab)}
