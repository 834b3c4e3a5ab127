"""Is any cell marked? An array is promised to be blank or to have a share p of marked cells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import ceil

import numpy as np
from numpy.typing import NDArray

from pactui.theory.bits import Bools
from pactui.theory.bounds.amplification import Misses, count_misses, draws, leading_misses
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.stream import Purpose, generator, happens

ARRAYS = ("worst", "shuffled", "blank")
_LOOKS_TOLD = 200


@dataclass(frozen=True)
class Searcher:
    """Where one searcher stands. `answer` is None until it has finished."""

    looks: int = 0
    cell: int | None = None
    answer: bool | None = None


@dataclass(frozen=True)
class Look:
    """Both searchers after each has had the chance of `look` looks."""

    look: int
    scan: Searcher
    probes: Searcher


@dataclass(frozen=True, eq=False)
class Decisions:
    """For each trial, whether its array had marks and whether the probes found one."""

    marked: Bools
    found: Bools

    def count(self, marked: bool, found: bool, trials: int) -> int:
        """Among the first trials."""
        return int(np.sum((self.marked[:trials] == marked) & (self.found[:trials] == found)))


def marked_count(size: int, p: Fraction) -> int:
    """Rounded up, as the promise is a share of at least p."""
    return ceil(size * p)


def longest_scan(size: int, p: Fraction) -> int:
    """After this many blank cells too few are left to keep the promise, so the answer is no."""
    return size - marked_count(size, p) + 1


def make_array(kind: str, size: int, p: Fraction, seed: int) -> Bools:
    """The scan's worst case has every mark at the far end."""
    marks = 0 if kind == "blank" else marked_count(size, p)
    if kind == "shuffled":
        keys = generator(seed, 0, Purpose.CHOICES).random_raw(size)
        return np.asarray(keys >= np.partition(keys, size - marks)[size - marks])
    return np.arange(size) >= size - marks


class ScanAndProbes:
    """A scan from the left beside random probes with replacement, one look each per step.

    A scan can take a million looks, so a step is worked out from its number and never stored.
    """

    def __init__(self, cells: Bools, p: Fraction, repeats: int, seed: int, trial: int = 0) -> None:
        self.cells = cells
        self.probed: list[int] = []
        for number in islice(draws(seed, trial), repeats):
            self.probed.append(number % len(cells))
            if cells[self.probed[-1]]:
                break
        looks = int(cells.argmax()) + 1 if cells.any() else longest_scan(len(cells), p)
        self.scanned = range(looks)
        self.length = max(looks, len(self.probed))

    def _search(self, route: Sequence[int], look: int) -> Searcher:
        looks = min(look, len(route))
        if not looks:
            return Searcher()
        cell = route[looks - 1]
        return Searcher(looks, cell, bool(self.cells[cell]) if looks == len(route) else None)

    def step(self, look: int) -> Look:
        return Look(look, self._search(self.scanned, look), self._search(self.probed, look))

    def steps(self) -> Iterator[Look]:
        """Every probe is among them, but a long scan skips from there to its last look."""
        told = min(self.length - 1, max(len(self.probed), _LOOKS_TOLD))
        for look in (*range(1, told + 1), self.length):
            checkpoint()
            yield self.step(look)


def _misses(cells: Bools, repeats: int, trials: int, seed: int) -> Iterator[NDArray[np.int64]]:
    return leading_misses(lambda raw: cells[raw % len(cells)], repeats, trials, seed)


def probe_trials(cells: Bools, repeats: int, trials: int, seed: int) -> Iterator[Misses]:
    """A running count of the trials in which every probe missed."""
    return count_misses(_misses(cells, repeats, trials, seed), repeats)


def decide(cells: Bools, repeats: int, trials: int, seed: int) -> Decisions:
    """In each trial a coin hands the probes either `cells` or a blank array."""

    def found_in(array: Bools) -> Bools:
        return np.concatenate(list(_misses(array, repeats, trials, seed))) < repeats

    marked = happens(generator(seed, 0, Purpose.NOISE).random_raw(trials), Fraction(1, 2))
    return Decisions(marked, np.where(marked, found_in(cells), found_in(np.zeros_like(cells))))
