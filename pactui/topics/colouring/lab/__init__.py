"""A graph as a sample, and what it costs to search for its terms."""

from pactui.topics.colouring.lab.cost import CostLab
from pactui.topics.colouring.lab.graph import GraphLab

VIEWS = {"graph": ("Graph", GraphLab), "cost": ("Cost", CostLab)}
