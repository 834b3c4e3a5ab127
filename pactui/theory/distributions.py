"""Distributions over inputs, each a fixed map from raw random words to an input.

Seeded examples must never change, so the maps use integer arithmetic only.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

import numpy as np

from pactui.theory.bits import Bools, Words, as_bytes, gather, members, ones, spread
from pactui.theory.concepts import Concept
from pactui.theory.truth import (
    as_conjunction,
    constant_value,
    relevant_variables,
    tabulable,
    truth_table,
)

_GROUP = 10  # variables of a product that one word decides
_SLOT = np.uint64(ones(_GROUP))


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
    def _tables(self) -> list[Words]:
        return [_alias_table(self.chances[i : i + _GROUP]) for i in range(0, self.n, _GROUP)]

    def inputs(self, raw: Words) -> Words:
        x = np.zeros_like(raw[:, 0])
        for group, table in enumerate(self._tables):
            word = raw[:, group]
            slot = word & _SLOT
            entry = table.take(slot.view(np.int64), mode="wrap")
            aliased = (word | _SLOT) >= entry
            entry &= _SLOT
            entry *= aliased
            slot ^= entry
            slot <<= np.uint64(_GROUP * group)
            x |= slot
        return x


@lru_cache(maxsize=32)
def _alias_table(chances: tuple[Fraction, ...]) -> Words:
    """Walker's alias method. An entry is a threshold above the bits of (slot xor alias)."""
    weights = [1 << 64]
    for chance in chances:
        shares = [weight * chance.numerator // chance.denominator for weight in weights]
        weights = [weight - share for weight, share in zip(weights, shares, strict=True)] + shares
    weights += [0] * ((1 << _GROUP) - len(weights))
    full = 1 << 64 - _GROUP
    table = [0] * len(weights)
    small = [slot for slot, weight in enumerate(weights) if weight < full]
    large = [slot for slot, weight in enumerate(weights) if weight > full]
    while small:
        slot, alias = small.pop(), large.pop()
        table[slot] = weights[slot] << _GROUP | slot ^ alias
        weights[alias] -= full - weights[slot]
        if weights[alias] != full:
            (small if weights[alias] < full else large).append(alias)
    return np.array(table, np.uint64)


@dataclass(frozen=True)
class Points(Distribution):
    """A few inputs with given masses, which sum to 1."""

    masses: tuple[tuple[int, Fraction], ...]

    @cached_property
    def _table(self) -> tuple[Words, Words]:
        points = sorted((x, mass) for x, mass in self.masses if mass)
        edges = [int(total * 2**64) for total in accumulate(mass for _, mass in points[:-1])]
        return np.array([x for x, _ in points], np.uint64), np.array(edges, np.uint64)

    def inputs(self, raw: Words) -> Words:
        points, edges = self._table
        return points[np.searchsorted(edges, raw[:, 0], side="right")]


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
    listable = tabulable(target.variables) or as_conjunction(target) is not None
    return Balanced(n, target) if listable and constant_value(target) is None else Uniform(n)
