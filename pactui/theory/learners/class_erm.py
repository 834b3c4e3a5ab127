"""Empirical risk minimisation over any finite class (Vapnik and Chervonenkis, 1974)."""

from collections.abc import Callable, Iterable, Sequence
from typing import Never

import numpy as np

from pactui.theory.bits import Floats, pack, unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.member_blocks import LazyMembers
from pactui.theory.learners.base import BatchLearner
from pactui.theory.learners.finite import FiniteLearner
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import Source

_POLLED_VARIABLES = 12  # up to here the poll of every input is remembered


def erm_over(hypotheses: Sequence[Concept], rows: Sequence[Example]) -> Concept:
    """Output the first hypothesis with the fewest training errors."""
    return min(hypotheses, key=lambda h: sum(h(x) != label for x, label in rows))


class ClassErm(FiniteLearner[Concept, Never], BatchLearner[Concept, Never]):
    """`erm_over`, with the errors of all the members in one array."""

    bound_kind = "agnostic"

    def start(self) -> Concept:
        return self.voters.members[0]

    def fit(self, sample: Sample) -> Concept:
        return self.voters.members[int(self.training_errors(sample).argmin())]

    def revise(self, h: Concept, example: Example, seen: Callable[[], Sample]) -> Concept:
        """A minimiser that gets the new example right is still one. So is one that ties."""
        if h(example.x) == example.label:
            return h
        rows = seen()
        rival = self.fit(rows)
        return rival if len(rows.wrong(rival)) < len(rows.wrong(h)) else h

    def training_errors(self, sample: Sample) -> Floats:
        voters = self.voters
        if self.n > _POLLED_VARIABLES and not isinstance(voters.members, LazyMembers):
            columns, labels = sample.columns(), pack(sample.labels)
            wrong = (h.cover(columns) ^ labels for _, h in voters.among(voters.everyone))
            return np.array([rows.bit_count() for rows in wrong], np.float64)
        inputs, places = np.unique(sample.inputs, axis=0, return_inverse=True)
        costs = np.bincount(places.ravel(), np.where(sample.labels, -1, 1), len(inputs))
        xs = (int.from_bytes(words.tobytes(), "little") for words in inputs)
        return sample.positives + self._accepted(zip(xs, costs.tolist(), strict=True))

    def _accepted(self, costs: Iterable[tuple[int, float]]) -> Floats:
        """For each member, the total cost of the inputs that it labels 1."""
        total = np.zeros(len(self.voters.members))
        for x, cost in costs:
            checkpoint()
            if cost:
                total += cost * unpack(self.voters.votes_for(x), len(total))
        return total

    def best(self, source: Source) -> Concept:
        """h*: the member with the least true error."""
        voters = self.voters
        if self.n <= _POLLED_VARIABLES:
            negative, positive = source.masses()
            errors = self._accepted(enumerate((negative - positive).tolist()))
            return voters.members[int(errors.round(13).argmin())]  # rounding must not split a tie
        best, least = voters.members[0], 2.0
        for _, member in voters.among(voters.everyone):
            if (error := source.risk(member).error) < least:
                best, least = member, error
            if least <= min(source.noise, 1 - source.noise):
                break
        return best
