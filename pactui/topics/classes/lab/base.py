"""What both views of the classes need: their sizes, which can take a moment to count."""

from functools import partial

from pactui.notation.printing import show_formula
from pactui.report.blocks import Report, Table
from pactui.theory.classes.base import Family
from pactui.topics.classes.setup import ClassesSetup
from pactui.topics.classes.theory import HIERARCHY, place
from pactui.topics.classes.words import classes_report, sizes_table
from pactui.ui.lab import ResultLab


class ClassesLab(ResultLab[ClassesSetup, Table]):
    """Its result has a row for each class."""

    SETTINGS = ("target", "n", "k", "eps", "delta")

    def start(self) -> None:
        setup, self.result = self.setup, None
        self.job.run(partial(sizes_table, setup.n, setup.k, setup.eps, setup.delta), self.keep)

    def select(self, family: Family) -> None:
        self.change({"class": family.name})

    def action_next_class(self, by: int) -> None:
        self.select(HIERARCHY[(HIERARCHY.index(self.setup.family) + by) % len(HIERARCHY)])

    def report(self) -> Report:
        setup, function = self.setup, self.setup.function
        return classes_report(
            show_formula(function, setup.names),
            None if self.answer_hidden else place(function),
            setup.n,
            setup.k,
            setup.eps,
            setup.delta,
            setup.names,
        )
