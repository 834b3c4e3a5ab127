"""A sample or a source as a table over all 2^n inputs: how much weight each label has there."""

from typing import NamedTuple

import numpy as np

from pactui.theory.bits import Bools, Floats, ones, unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.truth import truth_table
from pactui.theory.sampling.distributions import Balanced, Distribution, Points, Product
from pactui.theory.sampling.sample import Sample


class Masses(NamedTuple):
    """Indexed by input. Counts for a sample, probabilities for a source."""

    negative: Floats
    positive: Floats

    def of_first(self, count: int) -> "Masses":
        """The same weights, seeing only the first `count` variables."""
        return Masses(*(side.reshape(-1, 1 << count).sum(axis=0) for side in self))

    def majority(self) -> Bools:
        """The label with more weight at each input; 0 on a tie."""
        return self.positive > self.negative

    def error(self, labels: Bools) -> float:
        """The weight that these labels, one for each input, get wrong."""
        return float(np.where(labels, self.negative, self.positive).sum())


def sample_counts(sample: Sample) -> Masses:
    codes = 2 * sample.inputs[:, 0].astype(np.intp) + sample.labels
    counts = np.bincount(codes, minlength=2 << sample.n).astype(np.float64)
    return Masses(counts[0::2], counts[1::2])


def target_masses(target: Concept, distribution: Distribution) -> Masses:
    labels = unpack(truth_table(target, ones(distribution.n)), 1 << distribution.n)
    match distribution:
        case Product(_, chances):
            bits = np.arange(len(labels))[:, None] >> np.arange(len(chances)) & 1
            factors = np.array([(1 - chance, chance) for chance in chances], np.float64)
            mass: Floats = factors[np.arange(len(chances)), bits].prod(axis=1)
        case Balanced():
            mass = 0.5 / np.where(labels, labels.sum(), (~labels).sum())
        case Points(_, points):
            mass = np.zeros(len(labels))
            for x, share in points:
                mass[x] = share
        case _:
            mass = np.full(len(labels), 1 / len(labels))
    return Masses(mass * ~labels, mass * labels)
