"""The rows that no rule has covered yet, laid out to find pure terms quickly."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Words
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.boolean.terms import Terms, terms_of_length
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.sample import Sample

_BATCH = 1 << 15  # words handled at once: small enough to stay in the cache

Counts = NDArray[np.int32]


class PureTerms(NamedTuple):
    """Terms that cover some rows, all of one label, in the order of `terms_of_length`."""

    terms: Terms
    covers: Counts
    labels: NDArray[np.bool_]


class _Side:
    """The rows of one label: `bits[w, l]` holds, for 64 rows, whether literal l is true."""

    def __init__(self, rows: Sample) -> None:
        self._pack(np.ascontiguousarray(rows.matrix().T))

    def _pack(self, matrix: NDArray[np.bool_]) -> None:
        n, self.count = matrix.shape
        self._matrix = matrix
        packed = np.zeros((n + 1, 8 * -(-self.count // 64)), np.uint8)
        used = -(-self.count // 8)
        packed[:n, :used] = np.packbits(matrix, axis=1, bitorder="little")
        packed[n, :used] = np.packbits(np.ones(self.count, np.bool_), bitorder="little")
        plain, self._live = packed[:n].view(np.uint64).T, packed[n].view(np.uint64)
        self.bits: Words = np.empty((len(self._live), 2 * n), np.uint64)
        self.bits[:, 0::2], self.bits[:, 1::2] = plain, plain ^ self._live[:, None]

    def covered(self, term: Conjunction) -> Words:
        rows = self._live
        for variable, negated in term.literals:
            rows = rows & self.bits[:, 2 * variable + negated]
        return rows

    def remove(self, rows: Words, count: int) -> None:
        self._live = self._live & ~rows
        self.count -= count
        if len(self._live) > 1 and self.count < 32 * len(self._live):
            live = np.unpackbits(self._live.view(np.uint8), bitorder="little")
            self._pack(self._matrix.take(np.flatnonzero(live), axis=1))
        else:
            self.bits &= self._live[:, None]

    def tally(self, terms: Terms, start: int, stop: int) -> Counts:
        """How many rows each term covers, among words start … stop − 1."""
        bits = self.bits[start:stop]
        cover = bits.take(terms[0], axis=1)
        for literals in terms[1:]:
            cover &= bits.take(literals, axis=1)
        counts: Counts = np.bitwise_count(cover).sum(axis=0, dtype=np.int32)
        return counts


class Remaining:
    def __init__(self, sample: Sample) -> None:
        self._n = sample.n
        self._sides = _Side(sample.take(~sample.labels)), _Side(sample.take(sample.labels))

    @property
    def counts(self) -> tuple[int, int]:
        """Negative rows and positive rows."""
        return self._sides[0].count, self._sides[1].count

    def remove(self, term: Conjunction) -> tuple[int, int]:
        """Take away the rows that the term covers; returns how many of each label."""
        removed = []
        for side in self._sides:
            rows = side.covered(term)
            removed.append(int(np.bitwise_count(rows).sum()))
            if removed[-1]:
                side.remove(rows, removed[-1])
        return removed[0], removed[1]

    def pure_terms(self, length: int) -> PureTerms:
        terms = terms_of_length(self._n, length)
        batches = [self._sieve(terms[:, i : i + _BATCH]) for i in range(0, terms.shape[1], _BATCH)]
        if len(batches) == 1:
            return batches[0]
        return PureTerms(*(np.concatenate(part, axis=-1) for part in zip(*batches, strict=True)))

    def _sieve(self, terms: Terms) -> PureTerms:
        """Most terms meet both labels within a word or two, so only a few are counted in full."""
        negative, positive = self._sides
        negatives = positives = np.zeros(terms.shape[1], np.int32)
        start, words = 0, max(len(negative.bits), len(positive.bits))
        while start < words and terms.shape[1]:
            checkpoint()
            stop = start + max(1, _BATCH // (1 if start else 4) // terms.shape[1])
            negatives = negatives + negative.tally(terms, start, stop)
            positives = positives + positive.tally(terms, start, stop)
            start = stop
            pure = (negatives == 0) | (positives == 0)
            keep = np.flatnonzero(pure if start < words else (negatives > 0) ^ (positives > 0))
            terms, negatives, positives = terms.take(keep, axis=1), negatives[keep], positives[keep]
        return PureTerms(terms, negatives + positives, positives > 0)
