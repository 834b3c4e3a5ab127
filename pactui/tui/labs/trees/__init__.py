"""The trees lab: build a tree, convert it, learn it three ways, and count its kind."""

from pactui.tui.labs.trees.build import TreeBuilder
from pactui.tui.labs.trees.convert import PathConverter
from pactui.tui.labs.trees.count import Counter
from pactui.tui.labs.trees.routes import Routes
from pactui.tui.workbench.bench import Workbench


class TreeBench(Workbench):
    LEARNERS = ("tree", "k-cnf", "k-dnf", "decision-list")


VIEWS = {
    "build": ("Build", TreeBuilder),
    "convert": ("Convert", PathConverter),
    "learn": ("Learn", TreeBench),
    "routes": ("Routes", Routes),
    "count": ("Count", Counter),
}
