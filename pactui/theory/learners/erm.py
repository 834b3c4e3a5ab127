"""Empirical risk minimisation over all 3^n conjunctions (Vapnik and Chervonenkis, 1974)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Never, TypeVar

import numpy as np
from numpy.typing import NDArray

from pactui.errors import InputError
from pactui.theory.bits import Floats
from pactui.theory.boolean.concepts import Concept, Conjunction, Literal
from pactui.theory.boolean.terms import short_terms
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.learners.base import BatchLearner, Learner
from pactui.theory.learners.class_erm import ClassErm
from pactui.theory.sampling.masses import sample_counts
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source

VARIABLES = 14

Weight = TypeVar("Weight", np.int32, np.float64)


def erm(rows: Sequence[Example], n: int) -> Conjunction:
    """Output a conjunction with the fewest training errors; among those, the shortest."""
    errors = {h: sum(h(x) != label for x, label in rows) for h in short_terms(n, n)}
    return min(errors, key=lambda h: (errors[h], h.size, number(h)))


@dataclass(frozen=True)
class Erm(BatchLearner[Conjunction, Never]):
    """`erm`, with the errors of all the conjunctions in one array, at their `number`."""

    family = Conjunctions
    bound_kind = "agnostic"
    takes_class = True

    @classmethod
    def suited_to(cls, over: HypothesisClass) -> type[Learner]:
        return cls if over == Conjunctions(over.n, over.k) else ClassErm

    def __post_init__(self) -> None:
        if self.n > VARIABLES:
            raise InputError(
                f"ERM scores all 3^n conjunctions, so the limit is {VARIABLES} variables, "
                f"and this has {self.n:,}."
            )

    def start(self) -> Conjunction:
        return Conjunction()

    def fit(self, sample: Sample) -> Conjunction:
        return least(training_errors(sample), self.n)

    def revise(self, h: Conjunction, example: Example, seen: Callable[[], Sample]) -> Conjunction:
        """A minimiser that gets the new example right is still one. So is one that ties."""
        if h(example.x) == example.label:
            return h
        errors = training_errors(seen())
        return h if errors[number(h)] == errors.min() else least(errors, self.n)

    def holds(self, target: Concept) -> bool:
        term = as_conjunction(target)
        return term is not None and not term.contradictory

    def best(self, source: Source) -> Conjunction:
        """h*: the conjunction with the least true error."""
        return least(true_errors(source), self.n)


def training_errors(sample: Sample) -> NDArray[np.int32]:
    """How many rows each conjunction gets wrong: every positive, until it accepts some rows."""
    negative, positive = sample_counts(sample)
    errors = _accepted((negative - positive).astype(np.int32))
    errors += sample.positives
    return errors


def true_errors(source: Source) -> Floats:
    negative, positive = source.masses()
    errors = _accepted(negative - positive)
    errors += positive.sum()
    # Rounding must not split a tie, or push an error of 0 below it.
    return np.abs(errors.round(13, out=errors), out=errors)


def _accepted(weights: NDArray[Weight]) -> NDArray[Weight]:
    """The weight of the inputs that each conjunction accepts: a ternary subset-sum transform."""
    table = weights.reshape(-1, 1)
    while len(table) > 1:
        checkpoint()
        zero, one = table[0::2], table[1::2]
        wider = np.empty((len(zero), 3, table.shape[1]), table.dtype)
        np.add(zero, one, out=wider[:, 0])
        wider[:, 1], wider[:, 2] = one, zero
        table = wider.reshape(len(zero), -1)
    return table.ravel()


def least(errors: NDArray[Weight], n: int) -> Conjunction:
    tied = np.flatnonzero(errors == errors.min())
    return numbered(int(tied[_sizes(n)[tied].argmin()]), n)


def leaders(errors: NDArray[Weight], n: int, count: int) -> list[Conjunction]:
    """The first few conjunctions in the order that `least` prefers."""
    count = min(count, len(errors))
    close = np.flatnonzero(errors <= np.partition(errors, count - 1)[count - 1])
    order = np.lexsort((_sizes(n)[close], errors[close]))
    return [numbered(int(each), n) for each in close[order[:count]]]


@lru_cache(maxsize=2)
def _sizes(n: int) -> NDArray[np.int8]:
    sizes = np.zeros(1, np.int8)
    for _ in range(n):
        sizes = np.concatenate([sizes, sizes + 1, sizes + 1])
    return sizes


def number(term: Conjunction) -> int:
    """A ternary digit for each variable: 0 absent, 1 plain, 2 negated."""
    return sum(int(3**variable) * (1 + negated) for variable, negated in term.literals)


def numbered(index: int, n: int) -> Conjunction:
    digits = (index // 3**variable % 3 for variable in range(n))
    return Conjunction.of(Literal(i, digit == 2) for i, digit in enumerate(digits) if digit)
