"""The failure rate against m, and the least m that keeps it within δ."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from pactui.theory.bounds.binomial import Rate
from pactui.topics.trials.theory.runs import Trials

_GROWTH = 1.5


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


def sweep(trials: Trials, delta: Fraction, top: int) -> Iterator[Sweep]:
    """The sweep as it grows. Every m reads a prefix of the same samples, so the curve is smooth."""
    rates: dict[int, Rate] = {}
    while (m := Sweep(delta, top, rates).next_m()) is not None:
        for tally in trials.tallies(m):
            yield Sweep(delta, top, rates, (m, len(tally.errors)))
        rates = dict(sorted({**rates, m: tally.rate}.items()))
    yield Sweep(delta, top, rates)
