"""The table of learners."""

from dataclasses import fields
from pkgutil import resolve_name
from typing import Any, NamedTuple

from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.learners.base import Learner


class LearnerCode(NamedTuple):
    """Each part is an address, imported when it is first wanted. The defaults suit any learner."""

    algorithm: str
    narrator: str = "pactui.learning.narrators.base:Narrator"
    panel: str = "pactui.workbench.panels.base:HypothesisView"


LEARNERS = {
    "elimination": LearnerCode(
        "pactui.theory.learners.elimination:Elimination",
        "pactui.learning.narrators.elimination:EliminationNarrator",
        "pactui.workbench.panels.elimination:EliminationView",
    ),
    "decision-list": LearnerCode(
        "pactui.theory.learners.decision_list:DecisionListLearner",
        "pactui.learning.narrators.decision_list:DecisionListNarrator",
        "pactui.workbench.panels.decision_list:DecisionListView",
    ),
    "k-cnf": LearnerCode(
        "pactui.theory.learners.k_cnf:KCnf",
        "pactui.learning.narrators.k_cnf:KCnfNarrator",
        "pactui.workbench.panels.k_cnf:KCnfView",
    ),
    "k-dnf": LearnerCode(
        "pactui.theory.learners.k_dnf:KDnf",
        "pactui.learning.narrators.k_cnf:KCnfNarrator",
        "pactui.workbench.panels.k_cnf:KCnfView",
    ),
    "tree": LearnerCode(
        "pactui.theory.learners.tree:TreeLearner",
        "pactui.learning.narrators.tree:TreeNarrator",
        "pactui.workbench.panels.tree:TreeView",
    ),
    "k-term-dnf": LearnerCode(
        "pactui.theory.learners.k_term_dnf:KTermDnf",
        "pactui.learning.narrators.k_term_dnf:KTermDnfNarrator",
        "pactui.workbench.panels.k_term_dnf:KTermDnfView",
    ),
    "halving": LearnerCode(
        "pactui.theory.learners.halving:Halving",
        "pactui.learning.narrators.halving:HalvingNarrator",
        "pactui.workbench.panels.halving:HalvingView",
    ),
    "winnow": LearnerCode(
        "pactui.theory.learners.winnow:Winnow",
        "pactui.learning.narrators.winnow:WinnowNarrator",
        "pactui.workbench.panels.winnow:WinnowView",
    ),
    "erm": LearnerCode(
        "pactui.theory.learners.erm:Erm",
        "pactui.learning.narrators.erm:ErmNarrator",
        "pactui.workbench.panels.erm:ErmView",
    ),
    "version-space": LearnerCode(
        "pactui.theory.learners.version_space:VersionSpace",
        "pactui.learning.narrators.version_space:VersionSpaceNarrator",
        "pactui.workbench.panels.version_space:VersionSpaceView",
    ),
    "memoriser": LearnerCode(
        "pactui.theory.learners.memoriser:Memoriser",
        "pactui.learning.narrators.memoriser:MemoriserNarrator",
        "pactui.workbench.panels.memoriser:MemoriserView",
    ),
}
POINT_LEARNERS = ("tightest-fit", "perceptron")
"""Their examples are real points, so they have a setup of their own, in `points`."""


def learner_type(name: str) -> type[Learner]:
    kind: type[Learner] = resolve_name(LEARNERS[name].algorithm)
    return kind


def make_learner(name: str, n: int, k: int = 2, over: HypothesisClass | None = None) -> Learner:
    """A learner takes only the arguments that it has fields for."""
    over = over or Conjunctions(n)
    kind = learner_type(name).suited_to(over)
    arguments: dict[str, Any] = {"n": n, "k": k, "over": over}
    return kind(**{each.name: arguments[each.name] for each in fields(kind) if each.init})
