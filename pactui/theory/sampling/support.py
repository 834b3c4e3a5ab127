"""Every input that a source can give, listed, to measure many hypotheses at once."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm

import numpy as np

from pactui.theory.bits import Floats, Words, ones, pack_words
from pactui.theory.sampling.batches import literal_sets
from pactui.theory.sampling.distributions import Balanced, Points, Product, Uniform
from pactui.theory.sampling.sample import Sample, every_row
from pactui.theory.sampling.sources import RowSource, Source, TargetSource

LISTED_INPUTS = 1 << 14  # past this many, measuring one hypothesis at a time is quicker


@dataclass(frozen=True, eq=False)
class Support:
    """A row's chance is its weight over the total for its label.

    Whole weights add up exactly, so the errors are those of `risk` to the last bit.
    """

    rows: Sample
    totals: tuple[int, int]
    """For the negatives, then the positives."""
    weights: Floats | None = None
    """None when each is 1."""

    @cached_property
    def literals(self) -> Words:
        """`literal_sets` of the rows, with the shape (2n + 1, words)."""
        return literal_sets(self.rows.inputs[:, 0], self.rows.n)

    def clean_errors(self, accepted: Words) -> Floats:
        """From the set of rows that each hypothesis labels 1, of shape (hypotheses, words)."""
        positives = pack_words(self.rows.labels)
        missed, false_alarms = positives & ~accepted, accepted & ~positives
        return self._weigh(missed) / self.totals[1] + self._weigh(false_alarms) / self.totals[0]

    def _weigh(self, sets: Words) -> Floats:
        if self.weights is None:
            return np.asarray(np.bitwise_count(sets).sum(axis=1), np.float64)
        data = np.ascontiguousarray(sets).view(np.uint8)
        flags = np.unpackbits(data, axis=1, count=len(self.rows), bitorder="little")
        return np.asarray((flags * self.weights).sum(axis=1))


def support_of(source: Source) -> Support | None:
    """None if the inputs are too many to list."""
    if isinstance(source, RowSource):
        count = len(source.rows)
        return Support(source.rows, (count, count)) if count <= LISTED_INPUTS else None
    if not isinstance(source, TargetSource):
        return None
    if isinstance(source.distribution, Points):
        inputs, masses = zip(*source.distribution.masses, strict=True)
        rows = Sample.labelled_by(source.target, np.array(inputs, np.uint64), source.n)
        total = min(lcm(*(Fraction(mass).denominator for mass in masses)), 2**53)
        return Support(rows, (total, total), np.array([float(mass * total) for mass in masses]))
    if 1 << source.n > LISTED_INPUTS:
        return None
    rows = every_row(source.target, ones(source.n))
    match source.distribution:
        case Uniform():
            return Support(rows, (len(rows), len(rows)))
        case Balanced(_, target) if target == source.target:
            return Support(rows, (2 * (len(rows) - rows.positives), 2 * rows.positives))
        case Product():
            return Support(rows, (1, 1), np.add(*source.clean_masses()))
    return None
