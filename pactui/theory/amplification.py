"""Repeating a test with one-sided error: the chance that every repeat misses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from math import ceil

import numpy as np

from pactui.theory.bits import Bools, Words
from pactui.theory.cancel import checkpoint
from pactui.theory.stream import BLOCK, Purpose, generator, read_block

_REPEATS_AT_ONCE = 512


@dataclass(frozen=True)
class Misses:
    """`after[t]` counts the trials whose first t repeats all missed."""

    after: tuple[int, ...]

    @property
    def trials(self) -> int:
        return self.after[0]

    @property
    def at_the_end(self) -> int:
        return self.after[-1]


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def miss_chance(p: Fraction, repeats: int) -> Decimal:
    """(1 − p)^t, as a Decimal because it soon falls below the smallest float."""
    return _decimal(1 - p) ** repeats if repeats else Decimal(1)


def repeats_needed(p: Fraction, delta: Fraction) -> int:
    """The least t with (1 − p)^t ≤ δ."""
    if p == 1:
        return 1
    with localcontext(prec=60 + 2 * len(str(p.denominator // p.numerator))):
        ratio = _decimal(delta).ln() / _decimal(1 - p).ln()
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


def count_misses(
    hits: Callable[[Words], Bools], repeats: int, trials: int, seed: int
) -> Iterator[Misses]:
    """A running count over trials that see the same one-word `draws`, many at a time."""
    first_hits = np.zeros(repeats + 1, np.int64)
    blocks = -(-trials // BLOCK)
    blocks_per_report = max(1, blocks // 50)
    for block in range(blocks):
        source = generator(seed, block, Purpose.INPUTS)
        width = min(BLOCK, trials - block * BLOCK)
        missed = np.zeros(width, np.int64)
        for done in range(0, repeats, _REPEATS_AT_ONCE):
            checkpoint()
            raw = read_block(source, min(_REPEATS_AT_ONCE, repeats - done), 1)[:, 0, :width]
            hit = hits(raw)
            leading_misses = np.where(hit.any(axis=0), hit.argmax(axis=0), len(raw))
            missed += np.where(missed == done, leading_misses, 0)
            if missed.max() < done + len(raw):
                break
        first_hits += np.bincount(missed, minlength=repeats + 1)
        if (block + 1) % blocks_per_report == 0 or block == blocks - 1:
            yield Misses(tuple(np.cumsum(first_hits[::-1])[::-1].tolist()))
