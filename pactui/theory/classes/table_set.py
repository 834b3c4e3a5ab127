"""A set of truth tables that takes a whole array of them at a time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Indices

Tables = NDArray[np.unsignedinteger[Any]]

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # 2^64 over the golden ratio, for multiplicative hashing


class TableSet:
    """Open addressing, with linear probing. An empty slot holds 0, so 0 is always a member."""

    def __init__(self, word: np.dtype[Any]) -> None:
        self._slots: Tables = np.zeros(1 << 10, np.promote_types(word, np.uint32))
        self._count = 0

    def add(self, tables: Tables) -> Indices:
        """The first position of each table that was new, in order."""
        # Most are known, and sit where their hash says.
        doubtful = np.flatnonzero(self._slots.take(self._hashes(tables)) != tables)
        if 2 * (self._count + len(doubtful)) > len(self._slots):
            held = self._slots[self._slots != 0]
            size = 4 << (self._count + len(doubtful)).bit_length() - 1
            self._slots = np.zeros(size, held.dtype)
            self._insert(held)
        new = doubtful[self._insert(tables[doubtful])]
        self._count += len(new)
        return new

    def _hashes(self, tables: Tables) -> Indices:
        hashes = tables * _GOLDEN
        hashes >>= np.uint64(65 - len(self._slots).bit_length())
        return np.asarray(hashes.view(np.int64))

    def _insert(self, tables: Tables) -> Indices:
        slots, new = self._slots, np.zeros(len(tables), np.bool_)
        positions, places = np.arange(len(tables), dtype=slots.dtype), self._hashes(tables)
        while len(tables):
            free = np.flatnonzero((slots.take(places) == 0) & (tables != 0))
            wanted, claims = places[free], positions[free]
            # Equal tables probe in step, so they want one slot at one time. The earliest gets it.
            slots[wanted] = len(new)
            np.minimum.at(slots, wanted, claims)
            won = free[slots.take(wanted) == claims]
            slots[places[won]], new[positions[won]] = tables[won], True
            going = np.flatnonzero((slots.take(places) != tables) & (tables != 0))
            tables, positions, places = tables[going], positions[going], places[going] + 1
            places &= len(slots) - 1
        return np.flatnonzero(new)
