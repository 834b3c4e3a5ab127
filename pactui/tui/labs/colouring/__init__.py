"""A graph as a sample, and what it costs to search for its terms."""

from pactui.tui.labs.colouring.cost import CostLab
from pactui.tui.labs.colouring.graph import GraphLab

VIEWS = {"graph": ("Graph", GraphLab), "cost": ("Cost", CostLab)}
