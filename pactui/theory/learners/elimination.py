"""The elimination algorithm for conjunctions (Valiant, 1984)."""

import numpy as np

from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.learners.base import OnlineLearner
from pactui.theory.sampling.sample import Example, Sample


class Elimination(OnlineLearner[Conjunction]):
    """Start from all 2n literals; each positive example drops those it makes false."""

    class_name = "conjunction"

    def start(self) -> Conjunction:
        return Conjunction.of_every_literal(self.n)

    def update(self, hypothesis: Conjunction, example: Example) -> Conjunction:
        if not example.label or hypothesis(example.x):
            return hypothesis
        return hypothesis.without(hypothesis.falsified_by(example.x))

    def fit(self, sample: Sample) -> Conjunction:
        """The same result at once: the literals that every positive row satisfies."""
        positives = sample.inputs[sample.labels]
        always_one, always_zero = (
            int.from_bytes(np.bitwise_and.reduce(rows).tobytes(), "little")
            for rows in (positives, ~positives)
        )
        return Conjunction(always_one, always_zero).within(self.start().variables)

    def holds(self, target: Concept) -> bool:
        return as_conjunction(target) is not None
