"""The Miller-Rabin test: a base either proves n composite or leaves it standing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from itertools import islice
from math import gcd
from typing import NamedTuple

from pactui.errors import InputError
from pactui.theory import limits
from pactui.theory.bounds.amplification import draws
from pactui.theory.cancel import checkpoint

WITNESS_SHARE = Fraction(3, 4)
"""At least this share of the bases are witnesses, whatever the odd composite."""

# Spare random bits keep a remainder uniform to within 2^−40.
_SPARE_BITS = 40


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
