"""The learners by name. Each module is imported only when its learner is wanted."""

from dataclasses import fields
from importlib import import_module

from pactui.theory.boolean.concepts import Concept
from pactui.theory.learners.base import Learner

LEARNERS = {
    "elimination": "Elimination",
    "decision-list": "DecisionListLearner",
    "k-cnf": "KCnf",
    "k-dnf": "KDnf",
    "tree": "TreeLearner",
    "k-term-dnf": "KTermDnf",
    "halving": "Halving",
    "winnow": "Winnow",
    "erm": "Erm",
}


def make_learner(
    name: str, n: int, k: int = 2, over: str | tuple[Concept, ...] = "conjunction"
) -> Learner:
    """A learner takes only the arguments that it has fields for."""
    module = import_module(f"pactui.theory.learners.{name.replace('-', '_')}")
    kind = getattr(module, LEARNERS[name])
    arguments = {"n": n, "k": k, "over": over}
    learner: Learner = kind(
        **{f.name: arguments[f.name] for f in fields(kind) if f.name in arguments}
    )
    return learner


def module_name(learner: Learner) -> str:
    """The name of its module in every layer."""
    return type(learner).__module__.rpartition(".")[2]
