"""Winnow and halving on many trials at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pactui.theory.bits import Bools, Floats, Words, pack_words
from pactui.theory.boolean.concepts import Concept
from pactui.theory.cancel import checkpoint
from pactui.theory.learners.arrays.base import ArrayForm, Codes, Learned, words_of
from pactui.theory.learners.finite import Voters
from pactui.theory.sampling.batches import Batch
from pactui.theory.sampling.support import Support

WINNOW_VARIABLES = 36  # up to here floats settle every vote: see `_reach`


@dataclass(frozen=True)
class WinnowArrays(ArrayForm):
    """A code has the exponent of each variable's weight."""

    n: int
    weighing: Callable[[list[int]], Concept]
    """The hypothesis with these exponents."""

    def cells(self, m: int) -> int:
        return self.n

    def _bits(self, inputs: Words) -> Codes:
        data = np.ascontiguousarray(inputs).view(np.uint8).reshape(-1, 8)
        return np.unpackbits(data, axis=1, count=self.n, bitorder="little").view(np.int8)

    def _reach(self, totals: Floats) -> Bools:
        """A sum of n powers of 2 that is below a whole number is below it by 2^−n or more.

        Rounding moves a total by far less than half of that, so the answer is exact.
        """
        return totals >= self.n - 0.5 ** (self.n + 1)

    def learn(self, batch: Batch) -> Learned:
        exponents = np.zeros((len(batch), self.n), np.int32)
        weights = np.ones(exponents.shape)
        for inputs, labels in zip(batch.inputs, batch.labels, strict=True):
            checkpoint()
            bits = self._bits(inputs)
            wrong = np.flatnonzero(self._reach(np.einsum("ti,ti->t", weights, bits)) != labels)
            if len(wrong):
                exponents[wrong] += np.where(labels[wrong, None], bits[wrong], -bits[wrong])
                weights[wrong] = np.ldexp(1.0, exponents[wrong])
        return Learned(exponents)

    def accepted(self, codes: Codes, support: Support) -> Words:
        return pack_words(self._reach(np.ldexp(1.0, codes) @ self._bits(support.rows.inputs).T))

    def hypothesis(self, code: Codes) -> Concept:
        return self.weighing(code.tolist())


@dataclass(frozen=True)
class HalvingArrays(ArrayForm):
    """A code is the bit set of the members left."""

    voters: Voters
    vote: Callable[[int], Concept]
    """The majority of a bit set of members."""

    def _as_words(self, members: int) -> Words:
        size = 8 * words_of(len(self.voters.members))
        return np.frombuffer(members.to_bytes(size, "little"), np.uint64)

    @cached_property
    def _polls(self) -> Words:
        """For each input, the members that label it 1."""
        inputs = range(1 << self.voters.n)
        return np.array([self._as_words(self.voters.votes_for(x)) for x in inputs])

    def cells(self, m: int) -> int:
        return max(m // 2, words_of(len(self.voters.members)) << self.voters.n)

    def learn(self, batch: Batch) -> Learned:
        seen = np.zeros((len(self._polls), 2, len(batch)), np.bool_)
        seen[batch.inputs, batch.labels.astype(np.intp), np.arange(len(batch))] = True
        alive = np.tile(self._as_words(self.voters.everyone), (len(batch), 1))
        for x, label in np.argwhere(seen.any(axis=2)).tolist():
            alive[seen[x, label]] &= self._polls[x] if label else ~self._polls[x]
        return Learned(alive, np.asarray(~alive.any(axis=1)))

    def accepted(self, codes: Codes, support: Support) -> Words:
        votes = np.bitwise_count(codes[:, None] & self._polls).sum(axis=2)
        majority = 2 * votes > np.bitwise_count(codes).sum(axis=1, keepdims=True)
        return pack_words(majority[:, support.rows.inputs[:, 0]])

    def hypothesis(self, code: Codes) -> Concept:
        return self.vote(int.from_bytes(code.tobytes(), "little"))
