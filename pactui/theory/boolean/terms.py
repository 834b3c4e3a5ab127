"""Short terms (or clauses) by the million, as arrays, and which of them hold on which rows.

Literal 2i is x(i+1), and 2i+1 its negation. The terms of 1 to k literals are numbered from 0,
shortest first, in the order of `terms_of_length`. A set of them is a sorted array of those numbers.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, combinations, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from pactui.theory import limits
from pactui.theory.bits import Bools, Columns, Indices, Words, members, ones, pack, unpack
from pactui.theory.boolean.concepts import Conjunction, Literal
from pactui.theory.cancel import checkpoint

Terms = NDArray[np.int16]
_BLOCK_WORDS = 1 << 11  # of rows at a time, so that the literals' columns stay in the cache
_BATCH_WORDS = 1 << 17  # of work between checkpoints


def short_terms(n: int, k: int) -> Iterator[Conjunction]:
    """One by one, the terms of at most k literals: `true`, then as in `terms_of_length`."""
    for length in range(min(k, n) + 1):
        for variables in combinations(range(n), length):
            for signs in product((False, True), repeat=length):
                yield Conjunction.of(map(Literal, variables, signs))


def count_terms(n: int, k: int) -> int:
    """Terms of 1 to k literals on distinct variables."""
    return sum(comb(n, length) << length for length in range(1, min(k, n) + 1))


@lru_cache(maxsize=8)
def terms_of_length(n: int, length: int) -> Terms:
    """A term to a column: lowest variables first, then plain before negated."""
    variables = np.arange(n, dtype=np.int16)[None]
    for _ in range(length - 1):
        choices = (n - 1 - variables[-1]).astype(np.intp)
        offsets = np.arange(choices.sum()) - np.repeat(np.cumsum(choices) - choices, choices)
        variables = np.repeat(variables, choices, axis=1)
        variables = np.vstack([variables, variables[-1] + 1 + offsets.astype(np.int16)])
    signs = np.array(list(product((0, 1), repeat=length)), np.int16).T
    terms: Terms = (2 * variables[:, :, None] + signs[:, None, :]).reshape(length, -1)
    return terms


def as_term(literals: Terms) -> Conjunction:
    """One column of `terms_of_length` as a conjunction."""
    return Conjunction.of(Literal(code // 2, code % 2 == 1) for code in literals.tolist())


class Candidates:
    """Every term of 1 to k literals over n variables."""

    def __init__(self, n: int, k: int) -> None:
        self.n = n
        self.size = count_terms(n, k)
        limits.require(self.size, limits.TERMS, "candidate terms or clauses")
        self._groups = [terms_of_length(n, length) for length in range(1, min(k, n) + 1)]
        self._starts = [0, *accumulate(group.shape[1] for group in self._groups)]

    def terms(self, numbers: Indices) -> list[Conjunction]:
        return [as_term(column) for _, group in self._by_length(numbers) for column in group.T]

    def variables(self, numbers: Indices) -> int:
        named = np.zeros(self.n, np.bool_)
        for _, group in self._by_length(numbers):
            named[group >> 1] = True
        return pack(named)

    def true_of(self, x: int) -> Indices:
        """The terms that x satisfies: one for each choice of variables."""
        negated = ~unpack(x & ones(self.n), self.n)
        found = []
        for start, group in zip(self._starts, self._groups, strict=False):
            numbers = np.arange(group.shape[1] >> len(group))
            for literals in group[:, :: 1 << len(group)]:
                numbers = 2 * numbers + negated[literals >> 1]
            found.append(start + numbers)
        return np.concatenate(found)

    def shortest(self, present: Bools) -> Indices:
        """The terms present that stay present with no literal taken away."""
        kept = []
        for numbers, group in self._by_length(np.flatnonzero(present)):
            for place in range(len(group) if len(group) > 1 else 0):
                checkpoint()
                needed = ~present[self._numbers(np.delete(group, place, axis=0))]
                numbers, group = numbers[needed], group[:, needed]
            kept.append(numbers)
        return np.concatenate(kept)

    def avoiding(self, columns: Columns, rows: int) -> Indices:
        """The terms that hold on none of the given rows."""
        wanted = _words(rows, columns.count)
        groups = list(self._by_length(np.arange(self.size)))
        for block, literals in self._blocks(columns, ones(self.n)):
            literals &= wanted[block]
            for i, (numbers, group) in enumerate(groups):
                met = [covers.any(axis=1) for covers in _covers(group, literals)]
                if met:
                    unmet = ~np.concatenate(met)
                    groups[i] = numbers[unmet], group[:, unmet]
        return np.concatenate([numbers for numbers, _ in groups])

    def cover(self, numbers: Indices, columns: Columns) -> int:
        """The rows on which some of the terms hold."""
        groups = [group for _, group in self._by_length(numbers)]
        covered = ~_words(columns.everything, columns.count)
        for block, literals in self._blocks(columns, self.variables(numbers)):
            for covers in (each for group in groups for each in _covers(group, literals)):
                covered[block] |= np.bitwise_or.reduce(covers)
                if not (~covered[block]).any():
                    break
        return int.from_bytes(covered.tobytes(), "little") & columns.everything

    def _by_length(self, numbers: Indices) -> Iterator[tuple[Indices, Terms]]:
        edges = np.searchsorted(numbers, self._starts)
        for i, group in enumerate(self._groups):
            part = numbers[edges[i] : edges[i + 1]]
            yield part, group.take(part - self._starts[i], axis=1)

    def _numbers(self, group: Terms) -> Indices:
        """The inverse of `_by_length`, by the combinatorial number system."""
        length = len(group)
        later = np.zeros(group.shape[1], np.intp)
        signs = np.zeros_like(later)
        for place, literals in enumerate(group):
            later += _later_choices(self.n, length - place)[literals >> 1]
            signs = 2 * signs + (literals & 1)
        rank = comb(self.n, length) - 1 - later
        return self._starts[length - 1] + (rank << length) + signs

    def _blocks(self, columns: Columns, mask: int) -> Iterator[tuple[slice, Words]]:
        """Each literal's column, a block of rows at a time.

        Blocks start small, because the first few rows settle most terms.
        """
        named = list(members(mask))
        words = [_words(columns[variable], columns.count) for variable in named]
        start, total = 0, -(-columns.count // 64)
        while start < total:
            block = slice(start, min(total, start + min(4 + 7 * start, _BLOCK_WORDS)))
            literals = np.zeros((2 * self.n, block.stop - start), np.uint64)
            for variable, column in zip(named, words, strict=True):
                literals[2 * variable] = column[block]
            literals[1::2] = ~literals[::2]
            yield block, literals
            start = block.stop


@lru_cache(maxsize=4)
def all_candidates(n: int, k: int) -> Candidates:
    return Candidates(n, k)


@lru_cache(maxsize=64)
def _later_choices(n: int, count: int) -> NDArray[np.intp]:
    """For each variable, the ways to choose `count` variables after it."""
    return np.array([comb(n - 1 - variable, count) for variable in range(n)], np.intp)


def _words(bit_set: int, count: int) -> Words:
    return np.frombuffer(bit_set.to_bytes(-(-count // 64) * 8, "little"), np.uint64)


def _covers(group: Terms, literals: Words) -> Iterator[Words]:
    """The rows that each term holds on, a batch of terms at a time."""
    batch = max(1, _BATCH_WORDS // literals.shape[1])
    for start in range(0, group.shape[1], batch):
        checkpoint()
        first, *others = group[:, start : start + batch]
        covers = literals.take(first, axis=0)
        for other in others:
            covers &= literals.take(other, axis=0)
        yield covers
