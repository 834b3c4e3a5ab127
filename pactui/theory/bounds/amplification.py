"""Repeating a test with one-sided error: the chance that every repeat misses."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal, getcontext, localcontext
from fractions import Fraction
from math import ceil

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pactui.theory.bits import Bools, Words
from pactui.theory.cancel import checkpoint
from pactui.theory.precise import decimal
from pactui.theory.sampling.stream import BLOCK, Purpose, generator, read_block

_REPEATS_AT_ONCE = 512


@dataclass(frozen=True)
class Misses:
    """`after[t]` counts the trials whose first t repeats all missed."""

    after: tuple[int, ...]

    @property
    def trials(self) -> int:
        return self.after[0]


def miss_chance(p: Fraction, repeats: int) -> Decimal:
    """(1 − p)^t, as a Decimal because it soon falls below the smallest float."""
    return decimal(1 - p, getcontext()) ** repeats if repeats else Decimal(1)


def repeats_needed(p: Fraction, delta: Fraction) -> int:
    """The least t with (1 − p)^t ≤ δ."""
    if p == 1:
        return 1
    with localcontext(prec=60 + 2 * len(str(p.denominator // p.numerator))) as context:
        ratio = decimal(delta, context).ln() / decimal(1 - p, context).ln()
    nearest = max(1, round(ratio))
    # δ can be a power of 1 − p exactly, which no rounded logarithm can decide.
    could_be_exact = nearest <= delta.denominator.bit_length()
    if could_be_exact and abs(ratio - nearest) < Decimal("1e-30"):
        return nearest if (1 - p) ** nearest <= delta else nearest + 1
    return max(1, ceil(ratio))


def draws(seed: int, trial: int = 0, words: int = 1) -> Iterator[int]:
    """The random number behind each repeat of one trial. A plain run is trial 0."""
    block, column = divmod(trial, BLOCK)
    source = generator(seed, block, Purpose.INPUTS)
    while True:
        raw = read_block(source, 1, words)[0, :, column]
        yield int.from_bytes(raw.astype("<u8").tobytes(), "little")


def leading_misses(
    hits: Callable[[Words], Bools], repeats: int, trials: int, seed: int
) -> Iterator[NDArray[np.int64]]:
    """Block by block, each trial's misses before its first hit, on the one-word `draws`."""
    for block in range(-(-trials // BLOCK)):
        source = generator(seed, block, Purpose.INPUTS)
        width = min(BLOCK, trials - block * BLOCK)
        missed = np.zeros(width, np.int64)
        for done in range(0, repeats, _REPEATS_AT_ONCE):
            checkpoint()
            raw = read_block(source, min(_REPEATS_AT_ONCE, repeats - done), 1)[:, 0, :width]
            hit = hits(raw)
            leading = np.where(hit.any(axis=0), hit.argmax(axis=0), len(raw))
            missed += np.where(missed == done, leading, 0)
            if missed.max() < done + len(raw):
                break
        yield missed


def count_misses(batches: Iterable[ArrayLike], repeats: int) -> Iterator[Misses]:
    """A running count, from batches of each trial's misses before its first hit."""
    exactly = np.zeros(repeats + 1, np.int64)
    for batch in batches:
        exactly += np.bincount(np.asarray(batch), minlength=repeats + 1)
        yield Misses(tuple(np.cumsum(exactly[::-1])[::-1].tolist()))
