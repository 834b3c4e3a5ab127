"""Every base of one n at once, and how often random bases are fooled."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from pactui.theory import limits
from pactui.theory.bits import Bools, Words
from pactui.theory.bounds.amplification import Misses, count_misses, leading_misses
from pactui.theory.cancel import checkpoint
from pactui.topics.miller_rabin.theory.primality import run_rounds, split

_CHUNK = 16_384  # bases at a time, so that the arrays stay in the processor's cache


@dataclass(frozen=True, eq=False)
class Census:
    """Which bases pass each test, indexed by the base. Index 0 is no base and never passes."""

    n: int
    strong: Bools
    fermat: Bools

    @cached_property
    def passing(self) -> int:
        return int(np.count_nonzero(self.strong))

    @cached_property
    def passing_fermat(self) -> int:
        return int(np.count_nonzero(self.fermat))

    @property
    def prime(self) -> bool:
        """Every odd composite has a witness, so trying all the bases is a proof."""
        return self.passing == self.n - 1

    @property
    def liars(self) -> int:
        """Over 1 … n − 1. A base that passes a prime tells the truth."""
        return 0 if self.prime else self.passing

    @property
    def fermat_liars(self) -> int:
        return 0 if self.prime else self.passing_fermat

    @property
    def witness_chance(self) -> Fraction:
        """For a base drawn from 2 … n − 2, which leaves out the sure passes 1 and n − 1."""
        return 1 - Fraction(self.passing - 2, self.n - 3)


def _multiply(values: Words, by: Words | np.uint64, n: np.uint64, spare: Words) -> None:
    """values ← values·by mod n. numpy divides by a constant far faster than it takes `%`."""
    values *= by
    np.floor_divide(values, n, out=spare)
    spare *= n
    values -= spare


def _powers(bases: Words, exponent: int, n: np.uint64) -> Words:
    values, spare = bases.copy(), np.empty_like(bases)
    for bit in f"{exponent:b}"[1:]:
        _multiply(values, values, n, spare)
        if bit == "1":
            _multiply(values, bases, n, spare)
    return values


def census(n: int) -> Census:
    """Run the chain of every base of an odd n ≥ 3."""
    limits.require(n - 1, limits.LIARS, "bases to be tried")
    r, d = split(n)
    modulus, half = np.uint64(n), (n + 1) // 2
    strong, fermat = np.zeros(n, np.bool_), np.zeros(n, np.bool_)
    for start in range(1, half, _CHUNK):
        checkpoint()
        stop = min(start + _CHUNK, half)
        values = _powers(np.arange(start, stop, dtype=np.uint64), d, modulus)
        spare = np.empty_like(values)
        strong[start:stop] = values == 1
        for _ in range(r):
            strong[start:stop] |= values == n - 1
            _multiply(values, values, modulus, spare)
        fermat[start:stop] = values == 1
    # d is odd, so the chain of n − a is that of a with its first value negated.
    strong[half:], fermat[half:] = strong[half - 1 : 0 : -1], fermat[half - 1 : 0 : -1]
    return Census(n, strong, fermat)


def passes_by_lookup(bases: Census, rounds: int, trials: int, seed: int) -> Iterator[Misses]:
    """A running count of the trials that n survives, reading each base off the census."""
    drawable = bases.strong[2:-1]
    passed = leading_misses(lambda raw: ~drawable[raw % len(drawable)], rounds, trials, seed)
    return count_misses(passed, rounds)


def passes_by_testing(n: int, rounds: int, trials: int, seed: int) -> Iterator[Misses]:
    """The same count for an n of any size, one chain at a time."""
    runs = (run_rounds(n, (), rounds, seed, trial) for trial in range(trials))
    return count_misses(([sum(not each.witness for each in run)] for run in runs), rounds)
