"""The trees lab: build a tree, convert it, learn it three ways, and count its kind."""

from pactui.topics.trees.lab.build import TreeBuilder
from pactui.topics.trees.lab.convert import PathConverter
from pactui.topics.trees.lab.count import Counter
from pactui.topics.trees.lab.routes import Routes
from pactui.workbench.bench import Workbench


class TreeBench(Workbench):
    LEARNERS = ("tree", "k-cnf", "k-dnf", "decision-list")


VIEWS = {
    "build": ("Build", TreeBuilder),
    "convert": ("Convert", PathConverter),
    "learn": ("Learn", TreeBench),
    "routes": ("Routes", Routes),
    "count": ("Count", Counter),
}
