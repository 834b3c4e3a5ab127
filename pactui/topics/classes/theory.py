"""Which class lies inside which, and which of them hold a given function."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from pactui.theory import limits
from pactui.theory.bits import ones
from pactui.theory.boolean.concepts import And, Concept, Conjunction, Constant, Or, Xor, literal
from pactui.theory.boolean.normal_forms import NormalForm
from pactui.theory.boolean.term_search import find_terms, needed_terms
from pactui.theory.boolean.truth import relevant_variables
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.classes.base import Family, HypothesisClass
from pactui.theory.classes.decision_lists import DecisionLists
from pactui.theory.classes.formulas import (
    AllFunctions,
    Conjunctions,
    KCnfFormulas,
    KDnfFormulas,
    KTermDnfFormulas,
)
from pactui.theory.classes.symmetric import SymmetricClass
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.decision_list import DecisionListLearner
from pactui.theory.learners.elimination import Elimination
from pactui.theory.learners.k_cnf import KCnf
from pactui.theory.learners.k_dnf import KDnf
from pactui.theory.learners.tree import search_in
from pactui.theory.sampling.sample import Sample, every_row
from pactui.theory.sampling.stream import Dice

MOST_VARIABLES = 7
LARGEST_K = MOST_VARIABLES - 1  # a witness needs k + 1 variables
_MOST_TERMS = 8

HIERARCHY: tuple[type[SymmetricClass], ...] = (
    Conjunctions,
    KTermDnfFormulas,
    DecisionTrees,
    KCnfFormulas,
    KDnfFormulas,
    DecisionLists,
    AllFunctions,
)
"""No class comes before one that it contains."""

INCLUSIONS: tuple[tuple[Family, Family], ...] = (
    (Conjunctions, KTermDnfFormulas),
    (KTermDnfFormulas, KCnfFormulas),
    (DecisionTrees, KCnfFormulas),
    (DecisionTrees, KDnfFormulas),
    (KCnfFormulas, DecisionLists),
    (KDnfFormulas, DecisionLists),
    (DecisionLists, AllFunctions),
)

_MAJORITY = And(tuple(Or(pair) for pair in combinations(map(literal, range(3)), 2)))


def examples_for(hypotheses: HypothesisClass, eps: Fraction, delta: Fraction) -> int:
    """The sufficient m of a consistent learner, from the number of written forms."""
    return sufficient_m("realisable", hypotheses.ln_size, eps, delta)


def witness(inner: Family, outer: Family, n: int, k: int) -> Concept | None:
    """For one of the INCLUSIONS, a function of the outer class alone; None if the two are equal."""
    if inner is Conjunctions:
        return _any(2) if min(n, k) >= 2 else None
    if inner is KTermDnfFormulas:
        # A parity of j variables needs 2^(j−1) terms, and no function of j variables needs more.
        j = k.bit_length() + 1
        if k == 1 or j > n:
            return None
        return _MAJORITY if k == 2 else _parity(j)
    if k >= n:
        return None
    if outer is AllFunctions:
        return _parity(k + 1)
    return (
        Conjunction(ones(k + 1)) if inner is KDnfFormulas or outer is KCnfFormulas else _any(k + 1)
    )


def _any(count: int) -> Concept:
    return Or(tuple(map(literal, range(count))))


def _parity(count: int) -> Concept:
    return Xor(tuple(map(literal, range(count))))


@dataclass(frozen=True)
class Membership:
    """How a function stands to one family of classes, such as k-CNF for k = 1, 2, …"""

    least_k: int | None
    """The smallest k that holds it. None if there is none, or if it takes many terms."""
    form: Concept | None
    """The function written in that smallest class."""
    obstacles: tuple[tuple[int, ...], ...] = ()
    """For k = 1, 2, … below the least: inputs on which the class's learner goes wrong or sticks."""

    def holds(self, k: int) -> bool:
        return self.least_k is not None and self.least_k <= k


@dataclass(frozen=True)
class Placement:
    mask: int
    """The variables that matter. In forms and inputs they are renamed x1, x2, …"""
    table: Sample
    places: dict[Family, Membership]

    def holders(self, k: int) -> list[Family]:
        return [family for family in HIERARCHY if self.places[family].holds(k)]


@lru_cache(maxsize=64)
def place(function: Concept) -> Placement:
    """Show each class's own learner the whole truth table."""
    limits.require(function.variables.bit_count(), MOST_VARIABLES, "variables")
    mask = relevant_variables(function)
    table = every_row(function, mask)
    if not mask:
        return Placement(
            mask, table, dict.fromkeys(HIERARCHY, Membership(1, Constant(function(0))))
        )
    n = table.n
    places: dict[Family, Membership] = {
        Conjunctions: _least(table, lambda k: Elimination(n).fit(table), 1),
        KTermDnfFormulas: _least(table, lambda k: _terms(table, k), _MOST_TERMS),
        DecisionTrees: _least(table, lambda k: _tree(table, k), n),
        KCnfFormulas: _least(table, lambda k: _normal_form(KCnf(n, k), table), n),
        KDnfFormulas: _least(table, lambda k: _normal_form(KDnf(n, k), table), n),
        DecisionLists: _least(table, lambda k: DecisionListLearner(n, k).fit(table), n),
    }
    return Placement(mask, table, places | {AllFunctions: Membership(1, places[KDnfFormulas].form)})


def _least(table: Sample, fit: Callable[[int], Concept | Stuck], largest: int) -> Membership:
    obstacles: list[tuple[int, ...]] = []
    for k in range(1, largest + 1):
        outcome = fit(k)
        if isinstance(outcome, Stuck):
            obstacles.append(outcome.rows)
        elif len(wrong := table.wrong(outcome)):
            obstacles.append(tuple(wrong.tolist()))
        else:
            return Membership(k, outcome, tuple(obstacles))
    return Membership(None, None, tuple(obstacles))


def _terms(table: Sample, k: int) -> Concept | Stuck:
    terms = find_terms(table, k).terms
    return Stuck() if terms is None else NormalForm(terms, True).formula


def _tree(table: Sample, k: int) -> Concept | Stuck:
    return search_in(table).tree(ones(len(table)), k) or Stuck()


def _normal_form(learner: KCnf, table: Sample) -> Concept:
    survivors = learner.fit(table)
    terms = survivors.form(survivors.needed).terms
    return NormalForm(needed_terms(terms, table.columns()), survivors.label).formula


def random_function(dice: Dice, n: int) -> Concept:
    """A short formula, from a class drawn at random, in which all n variables matter."""
    while True:
        family, k = dice.choice(HIERARCHY[:-1]), dice.between(1, 3)
        listed = family(n, k).catalogue(n)
        # The catalogue lists the simplest first, and those are the ones worth a guess.
        if entries := listed.depending_on_first(n).tolist()[: 8 << n]:
            return listed.form(dice.choice(entries), ones(n))
