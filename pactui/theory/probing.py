"""Is any cell marked? An array is promised to be blank or to have a share p of marked cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import ceil

import numpy as np

from pactui.theory.amplification import Misses, count_misses, draws
from pactui.theory.bits import Bools
from pactui.theory.stream import Purpose, generator

ARRAYS = ("worst", "shuffled", "blank")


@dataclass(frozen=True)
class Search:
    """Where one searcher stands. `answer` is None until it has finished."""

    looks: int = 0
    cell: int | None = None
    answer: bool | None = None


@dataclass(frozen=True)
class RaceStep:
    """Both searchers after each has had the chance of `look` looks."""

    look: int
    scan: Search
    probes: Search


@dataclass(frozen=True)
class ProbeTrials:
    """The same random probes, run on an array with marks and on a blank one."""

    marked: Misses
    blank: Misses


def marked_count(size: int, p: Fraction) -> int:
    """Rounded up, as the promise is a share of at least p."""
    return ceil(size * p)


def longest_scan(size: int, p: Fraction) -> int:
    """After this many blank cells too few are left to keep the promise, so the answer is no."""
    return size - marked_count(size, p) + 1


def make_array(kind: str, size: int, p: Fraction, seed: int) -> Bools:
    """The scan's worst case has every mark at the far end."""
    marks = 0 if kind == "blank" else marked_count(size, p)
    cells = np.arange(size) >= size - marks
    if kind == "shuffled":
        keys = generator(seed, 0, Purpose.CHOICES).random_raw(size)
        return np.asarray(keys >= np.partition(keys, size - marks)[size - marks])
    return cells


def _look(search: Search, cells: Bools, cell: int, allowed: int) -> Search:
    looks = search.looks + 1
    if cells[cell]:
        return Search(looks, cell, True)
    return Search(looks, cell, False if looks == allowed else None)


def race(cells: Bools, p: Fraction, repeats: int, seed: int, trial: int = 0) -> Iterator[RaceStep]:
    """A scan from the left beside random probes with replacement, one look each per step."""
    scan, probes = Search(), Search()
    scan_allowed = longest_scan(len(cells), p)
    random = draws(seed, trial)
    for look in count(1):
        if scan.answer is None:
            scan = _look(scan, cells, look - 1, scan_allowed)
        if probes.answer is None:
            probes = _look(probes, cells, next(random) % len(cells), repeats)
        yield RaceStep(look, scan, probes)
        if scan.answer is not None and probes.answer is not None:
            return


def probe_trials(cells: Bools, repeats: int, trials: int, seed: int) -> Iterator[ProbeTrials]:
    """A running count of the trials in which every probe missed."""

    def misses_on(array: Bools) -> Iterator[Misses]:
        return count_misses(lambda raw: array[raw % len(array)], repeats, trials, seed)

    for marked, blank in zip(misses_on(cells), misses_on(np.zeros_like(cells)), strict=True):
        yield ProbeTrials(marked, blank)
