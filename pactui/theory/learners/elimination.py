"""The elimination algorithm for conjunctions (Valiant, 1984)."""

from collections.abc import Iterator
from typing import Never

import numpy as np

from pactui.theory.bits import Floats
from pactui.theory.boolean.concepts import Concept, Conjunction
from pactui.theory.boolean.truth import as_conjunction
from pactui.theory.classes.formulas import Conjunctions
from pactui.theory.learners.base import OnlineLearner, Outcome
from pactui.theory.learners.elimination_trials import trials_as_arrays
from pactui.theory.sampling.exact_failure import Chain, elimination_chain
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source, TargetSource


class Elimination(OnlineLearner[Conjunction, Never]):
    """Start from all 2n literals; each positive example drops those it makes false."""

    family = Conjunctions

    def start(self) -> Conjunction:
        return Conjunction.of_every_literal(self.n)

    def update(self, hypothesis: Conjunction, example: Example) -> Conjunction:
        if not example.label or hypothesis(example.x):
            return hypothesis
        return hypothesis.without(hypothesis.falsified_by(example.x))

    def fit(self, sample: Sample) -> Conjunction:
        """The same result at once: the literals that every positive row satisfies."""
        if not self.learns_as(Elimination):
            return super().fit(sample)
        positives = sample.inputs[sample.labels]
        always_one, always_zero = (
            int.from_bytes(np.bitwise_and.reduce(rows).tobytes(), "little")
            for rows in (positives, ~positives)
        )
        return Conjunction(always_one, always_zero).within(self.start().variables)

    def trials(self, source: Source, m: int, count: int) -> Iterator[Outcome | Floats]:
        if self.learns_as(Elimination) and isinstance(source, TargetSource):
            return trials_as_arrays(source, m, count)
        return super().trials(source, m, count)

    def exact_chain(self, source: Source) -> Chain | None:
        return elimination_chain(source) if self.learns_as(Elimination) else None

    def holds(self, target: Concept) -> bool:
        return as_conjunction(target) is not None
