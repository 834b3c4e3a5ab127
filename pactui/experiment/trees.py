"""The trees lab: a tree to build and convert, the workbench, and rival routes to a tree."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from pactui.errors import InputError
from pactui.experiment.learning import Experiment, LearningSetup
from pactui.experiment.playback import Run
from pactui.experiment.setup import key, one_of
from pactui.notation.formulas import parse_formula
from pactui.theory.concepts import Concept
from pactui.theory.learners.registry import LEARNERS, make_learner
from pactui.theory.learners.tree import as_tree

VIEWS = ("build", "convert", "learn", "routes", "count")
ROUTES = ("tree", "k-cnf", "k-dnf")
_STOCK_TREE = "x3 ? 1 : (x5 ? 0 : 1)"


def read_tree(text: str) -> Concept:
    return as_tree(parse_formula(text))


def _tree(text: str) -> str:
    read_tree(text)
    return text


@dataclass(frozen=True)
class TreesSetup(LearningSetup):
    kind = "trees"

    learner: str = key("tree", one_of(*LEARNERS), "the algorithm")
    view: str = key("build", one_of(*VIEWS), f"the part of the lab: {', '.join(VIEWS)}")
    tree: str | None = key(None, _tree, "a tree to edit and convert (default: the target)")

    def overridden(self, spelt: Mapping[str, object]) -> Self:
        learning = spelt.keys() & {"rows", "data", "mystery", "learner", "trial", "at"}
        return super().overridden({"view": "learn", **spelt} if learning else spelt)

    @property
    def drawn(self) -> Concept:
        """The tree on the bench. A hidden or undrawable target gives way to a stock one."""
        if text := self.tree or (None if self.mystery else self.target):
            with suppress(InputError):
                return read_tree(text)
        return read_tree(_STOCK_TREE)

    def routes(self) -> dict[str, Run]:
        """The proper learner and the improper ones, on the same examples."""
        ours = Experiment.of(replace(self, learner="tree"))
        return {
            name: Run(replace(ours, learner=make_learner(name, ours.n, self.k))) for name in ROUTES
        }


SETUP = TreesSetup
