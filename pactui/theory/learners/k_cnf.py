"""k-CNF by elimination over one new variable for each clause (Valiant, 1984)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar, Never

import numpy as np

from pactui.theory import limits
from pactui.theory.bits import Bools, Columns, Floats, Indices, members
from pactui.theory.boolean.concepts import And, Concept, Constant
from pactui.theory.boolean.normal_forms import NormalForm, as_form, clause_against
from pactui.theory.boolean.terms import Candidates, all_candidates, count_terms, short_terms
from pactui.theory.boolean.truth import all_inputs, tabulable
from pactui.theory.classes.base import Family
from pactui.theory.classes.formulas import KCnfFormulas
from pactui.theory.learners.arrays.clauses import ClauseArrays
from pactui.theory.learners.base import OnlineLearner, Outcome
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source

WRITTEN_PARTS = 20_000  # past this many, a hypothesis is described and not written out


def k_cnf(examples: Iterable[Example], n: int, k: int) -> And:
    """Start from every clause of at most k literals; a positive strikes those it makes false."""
    clauses = [clause_against(term) for term in short_terms(n, k) if term.size]
    for x, label in examples:
        if label:
            clauses = [clause for clause in clauses if clause(x)]
    return And(tuple(clauses))


@dataclass(frozen=True, eq=False)
class Survivors(Concept):
    """The clauses of a k-CNF, or the terms of a k-DNF, that no example has struck out.

    As in `normal_forms`, a clause is kept as the term that makes it false. A hypothesis stores
    only what it struck from the one before, so a whole run holds each clause once at most.
    """

    n: int
    k: int
    label: bool
    """What it says when a surviving term holds: 1 for a DNF, 0 for a CNF."""
    count: int
    struck: Indices = field(default_factory=lambda: np.zeros(0, np.intp), repr=False)
    earlier: "Survivors | None" = field(default=None, repr=False)

    @property
    def candidates(self) -> Candidates:
        return all_candidates(self.n, self.k)

    @property
    @lru_cache(maxsize=4)  # noqa: B019 - not on the instance, since a run keeps every hypothesis
    def alive(self) -> Bools:
        """A flag for each candidate."""
        alive, hypothesis = np.ones(self.candidates.size, np.bool_), self
        while hypothesis.earlier is not None:
            alive[hypothesis.struck] = False
            hypothesis = hypothesis.earlier
        return alive

    @property
    @lru_cache(maxsize=4)  # noqa: B019
    def needed(self) -> Indices:
        """The survivors that no shorter survivor makes redundant."""
        return self.candidates.shortest(self.alive)

    @property
    def untouched(self) -> bool:
        """With every candidate in it, x1 and ¬x1 among them, it is a constant."""
        return self.earlier is None

    def objecting(self, x: int) -> Indices:
        """The surviving clauses that x makes false, or terms that it makes true."""
        numbers = self.candidates.true_of(x)
        return numbers[self.alive[numbers]]

    def without(self, struck: Indices) -> "Survivors":
        if not len(struck):
            return self
        return Survivors(self.n, self.k, self.label, self.count - len(struck), struck, self)

    def form(self, numbers: Indices) -> NormalForm:
        return NormalForm(tuple(self.candidates.terms(numbers)), self.label)

    def __call__(self, x: int) -> bool:
        return bool(len(self.objecting(x))) == self.label

    def cover(self, columns: Columns) -> int:
        held = columns.everything if self.untouched else self.candidates.cover(self.needed, columns)
        return held if self.label else columns.everything ^ held

    @property
    def variables(self) -> int:
        return 0 if self.untouched else self.candidates.variables(self.needed)

    def written(self) -> Concept | str:
        if self.untouched:
            return Constant(self.label)
        if len(self.needed) > WRITTEN_PARTS:
            name, parts = ("DNF", "terms") if self.label else ("CNF", "clauses")
            return f"a {self.k}-{name} of {len(self.needed):,} {parts}"
        return self.form(self.needed).formula


@dataclass(frozen=True)
class KCnf(OnlineLearner[Survivors, Never]):
    """`k_cnf`, with the clauses numbered and struck out as arrays."""

    k: int

    family: ClassVar[Family] = KCnfFormulas
    ignores: ClassVar[bool] = False
    """The label of the examples that teach it nothing."""

    def __post_init__(self) -> None:
        things = "candidate terms" if self.ignores else "candidate clauses"
        limits.require(count_terms(self.n, self.k), limits.TERMS, things)

    def start(self) -> Survivors:
        return Survivors(self.n, self.k, self.ignores, count_terms(self.n, self.k))

    def update(self, hypothesis: Survivors, example: Example) -> Survivors:
        if example.label == self.ignores:
            return hypothesis
        return hypothesis.without(hypothesis.objecting(example.x))

    def fit(self, sample: Sample) -> Survivors:
        """The same result at once."""
        if not self.learns_as(KCnf):
            return super().fit(sample)
        teaching = sample.take(sample.labels != self.ignores).columns()
        start = self.start()
        struck = np.ones(start.count, np.bool_)
        struck[start.candidates.avoiding(teaching, teaching.everything)] = False
        return start.without(np.flatnonzero(struck))

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        if not self.learns_as(KCnf):
            return super().trials(source, m, count)
        arrays = ClauseArrays(self.n, self.k, self.ignores, self.start().without)
        return arrays.trials(self.fit, source, m, count)

    def holds(self, target: Concept) -> bool | None:
        """Shown the whole truth table, the learner finds the target if any k-CNF is it."""
        same, other = as_form(target, self.ignores), as_form(target, not self.ignores)
        if (same and same.width <= self.k) or (other and len(other.terms) <= self.k):
            return True
        named = list(members(target.variables))
        if len(named) <= self.k:
            return True
        if not tabulable(target.variables):
            return None
        inputs = all_inputs(target.variables)
        teaching = target.cover(inputs) ^ (inputs.everything if self.ignores else 0)
        columns = Columns(inputs.count, lambda i: inputs[named[i]])
        candidates = all_candidates(len(named), self.k)
        alive = np.zeros(candidates.size, np.bool_)
        alive[candidates.avoiding(columns, teaching)] = True
        return candidates.cover(candidates.shortest(alive), columns) ^ teaching == inputs.everything
