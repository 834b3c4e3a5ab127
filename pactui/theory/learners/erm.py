"""Empirical risk minimisation over all 3^n conjunctions (Vapnik and Chervonenkis, 1974)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Never, TypeVar

import numpy as np
from numpy.typing import NDArray

from pactui.errors import InputError
from pactui.theory.bits import Floats, Words
from pactui.theory.boolean.concepts import Concept, Conjunction, Literal
from pactui.theory.boolean.terms import short_terms
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.learners.arrays.base import ArrayForm, Codes, Learned, meeting
from pactui.theory.learners.base import BatchLearner, Learner, Outcome
from pactui.theory.learners.class_erm import ClassErm
from pactui.theory.sampling.batches import Batch
from pactui.theory.sampling.masses import sample_counts
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source
from pactui.theory.sampling.support import Support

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
        sample = seen()
        if any(lead.keeps(h, sample) for lead in self._last_lead):
            return h
        errors = training_errors(sample)
        leader = h if errors[number(h)] == errors.min() else least(errors, self.n)
        self._last_lead[:] = [_Lead.of(leader, errors, sample)]
        return leader

    @cached_property
    def _last_lead(self) -> "list[_Lead]":
        """What the latest full count showed, if there was one. It never changes a result."""
        return []

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        if not self.learns_as(Erm):
            return super().trials(source, m, count)
        return ErmArrays(self.n).trials(self.fit, source, m, count)

    def holds(self, target: Concept) -> bool:
        term = as_conjunction(target)
        return term is not None and not term.contradictory

    def best(self, source: Source) -> Conjunction:
        """h*: the conjunction with the least true error."""
        return least(true_errors(source), self.n)


@dataclass(frozen=True)
class _Lead:
    """On these rows, every other conjunction makes at least `margin` more errors."""

    leader: Conjunction
    margin: int
    rows: Sample

    @staticmethod
    def of(leader: Conjunction, errors: NDArray[np.int32], rows: Sample) -> "_Lead":
        place = number(leader)
        rivals = (side.min(initial=len(rows)) for side in (errors[:place], errors[place + 1 :]))
        return _Lead(leader, int(min(rivals) - errors[place]), rows)

    def keeps(self, h: Conjunction, sample: Sample) -> bool:
        """Whether h is sure to lead still: a rival gains at most one on each of its mistakes."""
        known, later = sample.head(len(self.rows)), sample.take(slice(len(self.rows), None))
        return (
            h == self.leader
            and len(later.wrong(h)) <= self.margin
            and np.array_equal(known.inputs, self.rows.inputs)
            and np.array_equal(known.labels, self.rows.labels)
        )


@dataclass(frozen=True)
class ErmArrays(ArrayForm):
    """`Erm.fit` on many trials at once. A code is a conjunction's `number`."""

    n: int

    def cells(self, m: int) -> int:
        return max(m // 2, int(3**self.n))

    def learn(self, batch: Batch) -> Learned:
        places = (batch.inputs.astype(np.intp) * len(batch) + np.arange(len(batch))).ravel()
        # An error outweighs any difference in length, so that one comparison settles both.
        costs = np.where(batch.labels.ravel(), -self.n - 1, self.n + 1)
        weights = np.bincount(places, costs, len(batch) << self.n).astype(np.int32)
        scores = _accepted(weights, len(batch)).reshape(-1, len(batch))
        scores += _sizes(self.n)[:, None]
        return Learned(scores.argmin(axis=0)[:, None])

    def accepted(self, codes: Codes, support: Support) -> Words:
        variables = np.arange(self.n)[:, None]
        digits = codes.T // 3**variables % 3
        return meeting(support.literals, np.where(digits, 2 * variables + digits - 1, 2 * self.n))

    def hypothesis(self, code: Codes) -> Conjunction:
        return numbered(int(code[0]), self.n)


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


def _accepted(weights: NDArray[Weight], trials: int = 1) -> NDArray[Weight]:
    """The weight of the inputs that each conjunction accepts: a ternary subset-sum transform.

    Several trials may be interleaved, in the weights and then in the result.
    """
    table = weights.reshape(-1, trials)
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
