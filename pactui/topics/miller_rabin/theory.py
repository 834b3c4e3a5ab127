"""The Miller-Rabin test, where a base proves n composite or leaves it standing, and its liars."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import gcd
from typing import NamedTuple

import numpy as np

from pactui.errors import InputError
from pactui.theory import limits
from pactui.theory.bits import Bools, Words
from pactui.theory.bounds.amplification import Misses, count_misses, draws, leading_misses
from pactui.theory.cancel import checkpoint

WITNESS_SHARE = Fraction(3, 4)
"""At least this share of the bases are witnesses, whatever the odd composite."""

# Spare random bits keep a remainder uniform to within 2^−40.
_SPARE_BITS = 40
_CHUNK = 16_384  # bases at a time, so that the arrays stay in the processor's cache


class Primality(StrEnum):
    COMPOSITE = "composite"
    PROBABLY_PRIME = "probably prime"
    PRIME = "prime"
    NEITHER = "neither"


class Ending(Enum):
    """How a chain ends. A prime allows only the first two."""

    STARTS_AT_ONE = auto()
    REACHES_MINUS_ONE = auto()
    ROOT_OF_ONE = auto()
    NEVER_ONE = auto()


@dataclass(frozen=True)
class Round:
    """One base and its chain a^d, a^(2d), …, a^(n−1), cut after the first 1 or −1."""

    n: int
    base: int
    chain: tuple[int, ...]
    drawn: bool = False
    """The base was random, so the round counts towards the bound."""

    @property
    def ending(self) -> Ending:
        if self.chain[-1] == 1:
            return Ending.STARTS_AT_ONE if len(self.chain) == 1 else Ending.ROOT_OF_ONE
        # a^(n−1) is never −1 for odd n, so a −1 always comes in time.
        return Ending.REACHES_MINUS_ONE if self.chain[-1] == self.n - 1 else Ending.NEVER_ONE

    @property
    def witness(self) -> bool:
        return self.ending in (Ending.ROOT_OF_ONE, Ending.NEVER_ONE)

    @property
    def factors(self) -> tuple[int, int] | None:
        """A root x of 1 other than ±1 splits n into gcd(x − 1, n) and gcd(x + 1, n)."""
        if self.ending is not Ending.ROOT_OF_ONE:
            return None
        root = self.chain[-2]
        return gcd(root - 1, self.n), gcd(root + 1, self.n)


class PlannedRound(NamedTuple):
    n: int
    base: int
    drawn: bool


class ChainStep(NamedTuple):
    """Round number `place`, counted from 0, with the first `shown` values of its chain."""

    place: int
    played: Round
    shown: int

    @property
    def finished(self) -> bool:
        return self.shown == len(self.played.chain)


def verdict_at_sight(n: int) -> Primality | None:
    """The verdict on a number that needs no base, or None for an odd n from 5 up."""
    if n < 2:
        return Primality.NEITHER
    if n < 4:
        return Primality.PRIME
    return Primality.COMPOSITE if n % 2 == 0 else None


def split(n: int) -> tuple[int, int]:
    """(r, d) with n − 1 = 2^r·d and d odd."""
    r = ((n - 1) & (1 - n)).bit_length() - 1
    return r, (n - 1) >> r


def require_testable(n: int, bases: Iterable[int] = ()) -> None:
    limits.require(n.bit_length(), limits.PRIME_BITS, "bits")
    if verdict_at_sight(n) is None and any(base % n == 0 for base in bases):
        raise InputError(
            "A multiple of n cannot be a base: all its powers are 0, so it would convict "
            "every odd prime. Choose a base from 2 to n − 2."
        )


def run_round(n: int, base: int, drawn: bool = False) -> Round:
    """Raise the base to the power d, then square until 1, −1 or a^(n−1) appears."""
    checkpoint()
    require_testable(n, [base])
    r, d = split(n)
    chain = [pow(base, d, n)]
    while len(chain) <= r and chain[-1] not in (1, n - 1):
        chain.append(chain[-1] ** 2 % n)
    return Round(n, base, tuple(chain), drawn)


def drawn_bases(n: int, seed: int, trial: int = 0) -> Iterator[int]:
    """Independent bases from 2 … n − 2."""
    words = -(-(n.bit_length() + _SPARE_BITS) // 64)
    return (2 + number % (n - 3) for number in draws(seed, trial, words))


def planned_rounds(
    n: int, bases: Iterable[int], rounds: int, seed: int, trial: int = 0
) -> Iterator[PlannedRound]:
    """The given bases, then `rounds` random ones."""
    require_testable(n)
    if verdict_at_sight(n) is None:
        yield from (PlannedRound(n, base, False) for base in bases)
        drawn = islice(drawn_bases(n, seed, trial), rounds)
        yield from (PlannedRound(n, base, True) for base in drawn)


def run_rounds(
    n: int, bases: Iterable[int] = (), rounds: int = 0, seed: int = 0, trial: int = 0
) -> Iterator[Round]:
    """Every given base runs, and the random ones stop as soon as n has a witness."""
    convicted = False
    for planned in planned_rounds(n, bases, rounds, seed, trial):
        if convicted and planned.drawn:
            return
        yield (played := run_round(*planned))
        convicted |= played.witness


def chain_steps(rounds: Iterable[Round], first: int = 0) -> Iterator[ChainStep]:
    """Each round announces its base, and then shows one more value at a time."""
    for place, played in enumerate(rounds, first):
        yield from (ChainStep(place, played, shown) for shown in range(len(played.chain) + 1))


def verdict(n: int, rounds: Iterable[Round]) -> Primality:
    if at_sight := verdict_at_sight(n):
        return at_sight
    convicted = any(played.witness for played in rounds)
    return Primality.COMPOSITE if convicted else Primality.PROBABLY_PRIME


def miller_rabin(n: int, rounds: int = 20, seed: int = 0) -> Primality:
    """A composite n is called probably prime with probability at most 4^−rounds."""
    return verdict(n, run_rounds(n, rounds=rounds, seed=seed))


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
