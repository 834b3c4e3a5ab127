"""Many independent runs of a learner, and how often they fail."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import nan
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from pactui.theory.bits import Bools, Floats
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.bounds.binomial import Rate
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.base import Learner, Stuck
from pactui.theory.learners.elimination import Elimination
from pactui.theory.learners.elimination_trials import closed_form, eliminate_blocks
from pactui.theory.sampling.risk import failure_line, with_noise
from pactui.theory.sampling.sources import Source, TargetSource
from pactui.theory.sampling.stream import BLOCK

BATCH_EXAMPLES = 2_000_000  # array work between two tallies; results do not depend on it
_REMEMBERED_RISKS = 1_024


@runtime_checkable
class Agnostic(Protocol):
    """A learner that is judged against the best member of its class."""

    def best_error(self, source: Source) -> float: ...


@dataclass(frozen=True, eq=False)
class Tally:
    """The trials run so far. `errors[i]` is trial i's true error, or NaN if it got stuck."""

    m: int
    errors: Floats
    threshold: float
    """A trial fails when its error is above this."""
    exact: bool
    """False when some error is an estimate."""

    @cached_property
    def failed(self) -> Bools:
        return ~(self.errors <= failure_line(self.threshold))

    @cached_property
    def rate(self) -> Rate:
        return Rate(int(np.count_nonzero(self.failed)), len(self.errors))

    @cached_property
    def finished(self) -> Floats:
        """The errors of the trials that were not stuck."""
        return self.errors[~np.isnan(self.errors)]

    @property
    def stuck(self) -> int:
        return len(self.errors) - len(self.finished)

    @property
    def mean_error(self) -> float | None:
        return float(self.finished.mean()) if len(self.finished) else None

    def first_failed(self, count: int) -> list[int]:
        return [int(trial) for trial in np.flatnonzero(self.failed)[:count]]

    def worst(self, count: int) -> list[int]:
        """Trials by falling error, the earliest first among equals. Stuck ones come first."""
        badness = np.nan_to_num(self.errors, nan=2.0)
        count = min(count, len(badness))
        candidates = np.flatnonzero(badness >= np.partition(badness, -count)[-count])
        order = np.argsort(-badness[candidates], kind="stable")
        return [int(trial) for trial in candidates[order[:count]]]


class _Batch(NamedTuple):
    errors: Floats
    exact: bool


@dataclass(frozen=True)
class Trials:
    """`count` runs of a learner, each on a sample of its own."""

    learner: Learner
    source: Source
    eps: Fraction
    count: int

    @cached_property
    def threshold(self) -> float:
        best = self.learner.best_error(self.source) if isinstance(self.learner, Agnostic) else 0
        return best + float(self.eps)

    def tallies(self, m: int) -> Iterator[Tally]:
        """Longer and longer tallies; the last has every trial."""
        errors, done, exact = np.empty(self.count), 0, True
        for batch in self._batches(m):
            errors[done : done + len(batch.errors)] = batch.errors
            done, exact = done + len(batch.errors), exact and batch.exact
            yield Tally(m, errors[:done], self.threshold, exact)

    def tally(self, m: int) -> Tally:
        return deque(self.tallies(m), maxlen=1)[0]

    def _batches(self, m: int) -> Iterator[_Batch]:
        if isinstance(self.learner, Elimination) and isinstance(self.source, TargetSource):
            return self._by_arrays(self.source, m)
        return self._one_by_one(m)

    def _one_by_one(self, m: int) -> Iterator[_Batch]:
        judge = _Judge(self.source)
        for sample in self.source.samples(m, self.count):
            yield judge(self.learner.fit(sample))

    def _by_arrays(self, source: TargetSource, m: int) -> Iterator[_Batch]:
        clean_errors, judge = closed_form(source), _Judge(source)
        size = BLOCK * max(1, BATCH_EXAMPLES // (BLOCK * max(m, 100)))
        for first in range(0, self.count, size):
            checkpoint()
            last = min(first + size, self.count)
            blocks = range(first // BLOCK, -(-last // BLOCK))
            plain, negated = eliminate_blocks(source, m, blocks)[:, : last - first]
            if clean_errors is None:
                yield from map(judge, map(Conjunction, plain.tolist(), negated.tolist()))
            else:
                base, top = (with_noise(error, float(source.noise)) for error in (0, 1))
                yield _Batch(base + (top - base) * clean_errors(plain, negated), exact=True)


class _Judge:
    """The true error of one trial's result. Trials often end alike, so risks are remembered."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._remembered = lru_cache(_REMEMBERED_RISKS)(source.risk)

    def __call__(self, outcome: Concept | Stuck) -> _Batch:
        checkpoint()
        if isinstance(outcome, Stuck):
            return _Batch(np.array([nan]), exact=True)
        # Only a conjunction is sure to be small enough to keep by the thousand.
        risk_of = self._remembered if isinstance(outcome, Conjunction) else self._source.risk
        risk = risk_of(outcome)
        return _Batch(np.array([risk.error]), risk.exact)
