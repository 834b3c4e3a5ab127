"""The normal-forms lab: learn a k-CNF or k-DNF, and convert one form to the other."""

from pactui.topics.normal_forms.lab.convert import Converter
from pactui.workbench.bench import Workbench


class FormsBench(Workbench):
    LEARNERS = ("k-cnf", "k-dnf", "k-term-dnf")
    HELP = (
        "Each clause (for k-dnf, each term) is a new variable. The top right panel rewrites the "
        "latest example in those variables: x1∨x2:0 says that the clause is false on it, and ✗ "
        "that it was struck out. The k-term-dnf learner strikes nothing: it searches for at most k "
        f"terms after each mistake. {Workbench.HELP}"
    )


VIEWS = {"learn": ("Learn", FormsBench), "convert": ("Convert", Converter)}
