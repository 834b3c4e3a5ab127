"""k-CNF and k-DNF on many trials at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pactui.theory.bits import Indices, Words
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.terms import count_terms, terms_of_length
from pactui.theory.learners.arrays.base import ArrayForm, Codes, Learned, meeting, words_of
from pactui.theory.sampling.batches import Batch
from pactui.theory.sampling.support import Support


@dataclass(frozen=True)
class ClauseArrays(ArrayForm):
    """A code has a bit for each candidate term, set if an example has struck it out."""

    n: int
    k: int
    label: bool
    """What a hypothesis says when a surviving term holds."""
    without: Callable[[Indices], Concept]
    """The hypothesis that is left when these candidates are struck out."""

    @cached_property
    def _terms(self) -> Indices:
        """The candidates in order, a short one filled up with its own last literal."""
        width = min(self.k, self.n)
        groups = (terms_of_length(self.n, length) for length in range(1, width + 1))
        filled = [np.pad(group, ((0, width - len(group)), (0, 0)), "edge") for group in groups]
        return np.hstack(filled).astype(np.intp)

    def cells(self, m: int) -> int:
        return count_terms(self.n, self.k) * max(1, words_of(m))

    def learn(self, batch: Batch) -> Learned:
        teaching = ~batch.positives if self.label else batch.positives
        struck = (meeting(batch.literals & teaching, self._terms) != 0).any(axis=1)
        return Learned(np.packbits(struck.T, axis=1))

    def accepted(self, codes: Codes, support: Support) -> Words:
        alive = np.unpackbits(codes.T, axis=0, count=self._terms.shape[1]) == 0
        held = np.zeros((len(codes), support.literals.shape[1]), np.uint64)
        for term in np.flatnonzero(alive.any(axis=1)):
            held[alive[term]] |= meeting(support.literals, self._terms[:, term, None])
        return held if self.label else held ^ support.literals[-1]

    def hypothesis(self, code: Codes) -> Concept:
        return self.without(np.flatnonzero(np.unpackbits(code)))
