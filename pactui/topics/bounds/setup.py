"""The setup of the table of bounds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from pactui.errors import InputError, faults_about
from pactui.learning.words.bound_subjects import (
    CLASS_ROWS,
    ROWS,
    Subject,
    class_subject,
    dimension_subject,
    size_subject,
)
from pactui.notation.numbers import parse_count
from pactui.report.magnitudes import show_whole
from pactui.setups.setup import Setup, count, key, one_of, proper_chance
from pactui.theory import limits
from pactui.theory.bounds.sample_bounds import KINDS
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.precise import EXACT_DIGITS
from pactui.topics.bounds.theory import UNKNOWNS, Problem

AXES = ("n", "eps", "delta")


def _read_dimension(text: str) -> int:
    dimension = parse_count(text)
    if dimension > 10**EXACT_DIGITS:
        raise InputError(f"must be at most 1e{EXACT_DIGITS}, not {show_whole(dimension)}.")
    return dimension


def _not_given(spelt: Mapping[str, object]) -> list[str]:
    named = {"delta" if name == "confidence" else name for name in spelt}
    return [name for name in UNKNOWNS if name not in named]


@dataclass(frozen=True)
class BoundSetup(Setup):
    """`class` and `bound` select a cell of the table; `solve` says what the cells hold."""

    kind = "bounds"

    class_: str = key(Conjunctions.name, one_of(*ROWS), "a class; size and vc are the typed rows")
    n: int = key(10, count(1, limits.BOUND_VARIABLES), "the number of variables")
    k: int = key(2, count(1, limits.BOUND_VARIABLES), "literals, terms or tests, at most")
    size: str = key("973", str.strip, "|H|, such as 973, 2^128 or 3^201*201!", label="|H|")
    vc: int = key(10, _read_dimension, "a VC dimension", label="VC d")
    eps: Fraction = key(Fraction(1, 10), proper_chance, "the error allowed", label="ε")
    delta: Fraction = key(Fraction(1, 20), proper_chance, "the chance of failing", label="δ")
    m: int = key(1000, parse_count, "the number of examples")
    solve: str = key("m", one_of(*UNKNOWNS), "the unknown: m, eps or delta")
    # The key cannot be `kind`, which saved files use for the lab.
    bound: str = key(
        "realisable", one_of(*KINDS), f"the kind of bound: {', '.join(KINDS)}", alias="kind"
    )
    against: str = key("n", one_of(*AXES), "the curve's axis: n, eps or delta")
    view: str = key("table", one_of("table", "curve"), "table or curve")

    def check(self) -> None:
        with faults_about("size"):
            self.subject("size")

    def changed(self, spelt: Mapping[str, object]) -> Self:
        """Keys imply the rest: a size or a bound selects its row, and a given is not unknown."""
        given = dict(spelt)
        for row in ("size", "vc"):
            if row in given:
                given.setdefault("class", row)
        free = _not_given(given)
        if free and self.solve not in free:
            given.setdefault("solve", free[0])
        setup = super().changed(given)
        if "bound" in given and "class" not in given and setup.bound not in setup.subject().kinds:
            return replace(setup, class_=Conjunctions.name if setup.class_ == "vc" else "vc")
        return setup

    def overridden(self, spelt: Mapping[str, object]) -> Self:
        """As in `pactui bound`, a VC bound for a class uses the class's dimension."""
        if "solve" not in spelt and not _not_given(spelt):
            raise InputError("Too many givens: give two of --eps, --delta and -m, or --solve too.")
        setup = self.changed(spelt)
        if "bound" not in spelt or setup.bound in setup.subject().kinds:
            return setup
        return setup.changed({"vc": setup.subject().size_for(setup.bound)})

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
        return class_subject(CLASS_ROWS[row](self.n, self.k))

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
