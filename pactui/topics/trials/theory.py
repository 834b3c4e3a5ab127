"""How often independent runs of a learner fail, and the least m that keeps that within δ."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import nan
from typing import Protocol

import numpy as np

from pactui.theory.bits import Bools, Floats
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.bounds.binomial import Rate
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.base import Learner, Stuck
from pactui.theory.sampling.risk import failure_line
from pactui.theory.sampling.sources import Source

_REMEMBERED_RISKS = 1_024
_GROWTH = 1.5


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


@dataclass(frozen=True)
class Trials:
    """`count` runs of a learner, each on a sample of its own."""

    learner: Learner
    source: Source
    eps: Fraction
    count: int

    @cached_property
    def threshold(self) -> float:
        return self.learner.best_error(self.source) + float(self.eps)

    def tallies(self, m: int) -> Iterator[Tally]:
        """Longer and longer tallies; the last has every trial."""
        errors, done, exact = np.empty(self.count), 0, True
        remembered = lru_cache(_REMEMBERED_RISKS)(self.source.risk)  # trials often end alike
        for result in self.learner.trials(self.source, m, self.count):
            checkpoint()
            if isinstance(result, Concept):
                # Only a conjunction is sure to be small enough to keep by the thousand.
                risk = (remembered if isinstance(result, Conjunction) else self.source.risk)(result)
                batch, exact = np.array([risk.error]), exact and risk.exact
            else:
                batch = np.array([nan]) if isinstance(result, Stuck) else result
            errors[done : done + len(batch)] = batch
            done += len(batch)
            yield Tally(m, errors[:done], self.threshold, exact)

    def tally(self, m: int) -> Tally:
        return deque(self.tallies(m), maxlen=1)[0]


@dataclass(frozen=True)
class Sweep:
    delta: Fraction
    top: int
    """The largest m to try."""
    rates: dict[int, Rate]
    """For each m measured so far, in order of m."""
    running: tuple[int, int] | None = None
    """The m being measured, and how many of its trials are done. None once the sweep is over."""

    def passes(self, m: int) -> bool:
        return self.rates[m].hits <= self.delta * self.rates[m].trials

    @property
    def least(self) -> int | None:
        """The m from which every measured rate is within δ, once m − 1 is known to fail."""
        failing = max((m for m in self.rates if not self.passes(m)), default=-1)
        return failing + 1 if failing + 1 in self.rates else None

    def next_m(self) -> int | None:
        """Climb by steps, but first narrow down the latest place where the rate falls to δ."""
        if not self.rates:
            return 0
        failing = max((m for m in self.rates if not self.passes(m)), default=-1)
        passing = min((m for m in self.rates if m > failing), default=0)
        if passing > failing + 1:
            return (failing + passing) // 2
        largest = max(self.rates)
        return min(self.top, int(largest * _GROWTH) + 1) if largest < self.top else None


class Repeatable(Protocol):
    def tallies(self, m: int) -> Iterator[Tally]: ...


def sweep(trials: Repeatable, delta: Fraction, top: int) -> Iterator[Sweep]:
    """The sweep as it grows. Every m reads a prefix of the same samples, so the curve is smooth."""
    rates: dict[int, Rate] = {}
    while (m := Sweep(delta, top, rates).next_m()) is not None:
        for tally in trials.tallies(m):
            yield Sweep(delta, top, rates, (m, len(tally.errors)))
        rates = dict(sorted({**rates, m: tally.rate}.items()))
    yield Sweep(delta, top, rates)
