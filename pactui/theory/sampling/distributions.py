"""Distributions over inputs, each a fixed map from raw random words to an input.

Seeded examples must never change, so the maps use integer arithmetic only.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Bools, Indices, Words, as_bytes, gather, members, ones, spread
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.truth import as_conjunction, relevant_variables, tabulable, truth_table

_GROUP = 10  # variables of a product that one word decides
_GUIDE_SHIFT = np.uint64(48)


class _Lottery:
    """A word draws the first outcome whose end is above it. The last end is 2^64."""

    def __init__(self, ends: list[int]) -> None:
        self._ends = np.array([end for end in ends[:-1] if end < 2**64], np.uint64)
        self._unsure = len(ends)
        # A word's top 16 bits nearly always settle the outcome, so look those up and search rarely.
        lowest = np.arange(1 << 16, dtype=np.uint64) << _GUIDE_SHIFT
        first, last = self._search(lowest), self._search(lowest + np.uint64(ones(48)))
        guide = np.where(first == last, first, self._unsure)
        self._guide = guide.astype(np.min_scalar_type(self._unsure))

    def _search(self, words: Words) -> Indices:
        return np.searchsorted(self._ends, words, side="right")

    def draw(self, words: Words) -> NDArray[np.unsignedinteger]:
        outcomes = self._guide.take((words >> _GUIDE_SHIFT).view(np.int64), mode="wrap")
        unsure = np.flatnonzero(outcomes == self._unsure)
        outcomes.put(unsure, self._search(words[np.divmod(unsure, words.shape[1])]))
        return outcomes


@dataclass(frozen=True)
class Distribution(ABC):
    n: int

    @property
    def words(self) -> int:
        """How many raw words one example takes."""
        return 1

    @abstractmethod
    def inputs(self, raw: Words) -> Words:
        """Raw words of shape (examples, self.words, trials) as inputs (examples, trials)."""


@dataclass(frozen=True)
class Uniform(Distribution):
    @property
    def chances(self) -> tuple[Fraction, ...]:
        return (Fraction(1, 2),) * self.n

    def inputs(self, raw: Words) -> Words:
        return raw[:, 0] & np.uint64(ones(self.n))


@dataclass(frozen=True)
class Product(Distribution):
    """Independent variables; `chances[i]` is the chance that variable i is 1."""

    chances: tuple[Fraction, ...]

    @property
    def words(self) -> int:
        return -(-self.n // _GROUP)

    @cached_property
    def _lotteries(self) -> list[_Lottery]:
        return [_group_lottery(self.chances[i : i + _GROUP]) for i in range(0, self.n, _GROUP)]

    def inputs(self, raw: Words) -> Words:
        x = np.zeros(raw[:, 0].shape, np.min_scalar_type(ones(self.n)))
        for group, lottery in enumerate(self._lotteries):
            x |= np.left_shift(lottery.draw(raw[:, group]), _GROUP * group, dtype=x.dtype)
        return x.astype(np.uint64)


@lru_cache(maxsize=32)
def _group_lottery(chances: tuple[Fraction, ...]) -> _Lottery:
    """Outcome j is the setting whose bits are those of j."""
    weights = [1 << 64]
    for chance in chances:
        shares = [weight * chance.numerator // chance.denominator for weight in weights]
        weights = [weight - share for weight, share in zip(weights, shares, strict=True)] + shares
    return _Lottery(list(accumulate(weights)))


@dataclass(frozen=True)
class Points(Distribution):
    """A few inputs with given masses, which sum to 1."""

    masses: tuple[tuple[int, Fraction], ...]

    @cached_property
    def _table(self) -> tuple[Words, _Lottery]:
        points, masses = zip(*sorted(self.masses), strict=True)
        ends = [int(total * 2**64) for total in accumulate(masses)]
        return np.array(points, np.uint64), _Lottery(ends)

    def inputs(self, raw: Words) -> Words:
        points, lottery = self._table
        return points.take(lottery.draw(raw[:, 0]))


def star(n: int, p: Fraction) -> Points:
    """Each neighbour of 11…1 has mass p, and 11…1 has the rest."""
    return Points(n, ((ones(n), 1 - n * p), *((ones(n) ^ 1 << i, p) for i in range(n))))


@dataclass(frozen=True)
class Balanced(Distribution):
    """Half the mass spread evenly over the target's positives, half over its negatives.

    The first word gives the irrelevant variables and a coin for the label. The second picks
    a setting of the relevant variables, by its rank among those with that label.
    """

    target: Concept

    @property
    def words(self) -> int:
        return 2

    @cached_property
    def _mask(self) -> int:
        term = as_conjunction(self.target)
        return term.variables if term else relevant_variables(self.target)

    @cached_property
    def _spreaders(self) -> list[Words]:
        return [
            np.array([spread(byte << shift, self._mask) for byte in range(256)], np.uint64)
            for shift in range(0, self._mask.bit_count(), 8)
        ]

    @cached_property
    def _settings(self) -> "list[_RankedSet]":
        count, table = 1 << self._mask.bit_count(), truth_table(self.target, self._mask)
        return [_RankedSet(table ^ ones(count), count), _RankedSet(table, count)]

    def _pick(self, word: Words, positive: Bools) -> Words:
        term = as_conjunction(self.target)
        if term is None:
            picked = np.empty_like(word)
            for settings, rows in zip(self._settings, (~positive, positive), strict=True):
                picked[rows] = settings.pick(word[rows])
            return picked
        only_positive = np.uint64(gather(term.plain, self._mask))
        rank = word % np.uint64(ones(term.size))
        return np.where(positive, only_positive, rank + (rank >= only_positive))

    def inputs(self, raw: Words) -> Words:
        coin = np.uint64(1 << next(members(self._mask)))
        setting = self._pick(raw[:, 1], raw[:, 0] & coin != 0)
        x = raw[:, 0] & np.uint64(ones(self.n) & ~self._mask)
        for i, spreader in enumerate(self._spreaders):
            x |= spreader[(setting >> np.uint64(8 * i)).astype(np.uint8)]
        return x


_NTH_BIT = np.array([[*members(byte), *[0] * 8][:8] for byte in range(256)], np.uint64)


class _RankedSet:
    """Finds the r-th member of a bit set without listing the members."""

    def __init__(self, bit_set: int, count: int) -> None:
        self._bytes = as_bytes(bit_set, count)
        self._totals = np.cumsum(np.bitwise_count(self._bytes), dtype=np.uint32)

    def pick(self, word: Words) -> Words:
        rank = (word % np.uint64(self._totals[-1])).astype(np.uint32)
        index = np.searchsorted(self._totals, rank, side="right")
        byte = self._bytes[index]
        within = rank + np.bitwise_count(byte) - self._totals[index]
        picked: Words = index.astype(np.uint64) * np.uint64(8) + _NTH_BIT[byte, within]
        return picked


def balanced(n: int, target: Concept) -> Balanced | Uniform:
    """Uniform stands in where one label never occurs, or the positives cannot be listed."""
    if (term := as_conjunction(target)) is None:
        return Balanced(n, target) if tabulable(target.variables) else Uniform(n)
    return Uniform(n) if term.contradictory or not term.size else Balanced(n, target)
