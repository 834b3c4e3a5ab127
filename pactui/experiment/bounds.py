"""The setup of the table of bounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from pactui.errors import InputError
from pactui.experiment.setup import Setup, count, key, one_of, proper_chance
from pactui.explain.bound_subjects import (
    ROWS,
    Subject,
    class_subject,
    dimension_subject,
    size_subject,
)
from pactui.notation.numbers import parse_count
from pactui.theory import limits
from pactui.theory.bound_problems import UNKNOWNS, Problem
from pactui.theory.bounds import KINDS

AXES = ("n", "eps", "delta")


@dataclass(frozen=True)
class BoundSetup(Setup):
    """`class` and `bound` select a cell of the table; `solve` says what the cells hold."""

    kind = "bounds"

    class_: str = key("conjunction", one_of(*ROWS), "a class; size and vc are the typed rows")
    n: int = key(10, count(1, limits.BOUND_VARIABLES), "the number of variables")
    k: int = key(2, count(1, limits.BOUND_VARIABLES), "literals, terms or tests, at most")
    size: str = key("973", str.strip, "|H|, such as 973, 2^128 or 3^201*201!", label="|H|")
    vc: int = key(10, count(0, 10**100), "a VC dimension", label="VC d")
    eps: Fraction = key(Fraction(1, 10), proper_chance, "the error allowed", label="ε")
    delta: Fraction = key(Fraction(1, 20), proper_chance, "the chance of failing", label="δ")
    m: int = key(1000, parse_count, "the number of examples")
    solve: str = key("m", one_of(*UNKNOWNS), "the unknown: m, eps or delta")
    bound: str = key("realisable", one_of(*KINDS), f"the kind of bound: {', '.join(KINDS)}")
    against: str = key("n", one_of(*AXES), "the curve's axis: n, eps or delta")
    view: str = key("table", one_of("table", "curve"), "table or curve")

    def check(self) -> None:
        try:
            self.subject("size")
        except InputError as error:
            raise error.about("size") from None

    def changed(self, spelt: Mapping[str, object]) -> Self:
        """Keys imply the rest: a size selects its row, and a given is no longer the unknown.

        `kind` may stand for `bound`. It cannot be the key, as saved files use it for the lab.
        """
        given = {"bound" if name == "kind" else name: value for name, value in spelt.items()}
        for row in ("size", "vc"):
            if row in given:
                given.setdefault("class", row)
        named = {"delta" if name == "confidence" else name for name in given}
        free = [name for name in UNKNOWNS if name not in named]
        if self.solve in named and free:
            given.setdefault("solve", free[0])
        return super().changed(given)

    def text(self, name: str) -> str:
        """The unknown's field is blank: its old value is kept, but plays no part."""
        return "" if name == self.solve else super().text(name)

    def subject(self, row: str | None = None) -> Subject:
        """A row of the table; the selected one unless named."""
        row = row or self.class_
        if row == "size":
            return size_subject(self.size, {"n": self.n, "k": self.k})
        if row == "vc":
            return dimension_subject(self.vc)
        return class_subject(row, self.n, self.k)

    def problem(self, subject: Subject, kind: str) -> Problem:
        return Problem(kind, subject.size_for(kind), self.solve, self.m, self.eps, self.delta)

    @property
    def selected(self) -> Problem:
        """The selected cell. A row that lacks the chosen bound offers its first."""
        subject = self.subject()
        return self.problem(
            subject, self.bound if self.bound in subject.kinds else subject.kinds[0]
        )

    @property
    def axis(self) -> str:
        """What the curve is drawn against. A bare VC dimension has no n."""
        return "eps" if (self.against, self.class_) == ("n", "vc") else self.against

    def table(self) -> list[tuple[Subject, list[Problem]]]:
        subjects = map(self.subject, ROWS)
        return [(each, [self.problem(each, kind) for kind in each.kinds]) for each in subjects]


SETUP = BoundSetup
