"""Every liar of a number near a million."""

from collections.abc import Iterator
from functools import partial

from benchmarks.harness import Ratio, timed
from pactui.topics.miller_rabin.theory import census, split


def plain_liars(n: int) -> list[int]:
    """The textbook's loop, with Python's own modular power."""
    r, d = split(n)
    liars = []
    for base in range(1, n):
        value = pow(base, d, n)
        if value == 1:
            liars.append(base)
            continue
        for _ in range(r):
            if value == n - 1:
                liars.append(base)
                break
            value = value * value % n
    return liars


def fast_liars(n: int) -> list[int]:
    return census(n).strong.nonzero()[0].tolist()


def measure() -> Iterator[Ratio]:
    # One number with few liars and a short chain, and a Carmichael number with many.
    for n in (999_999, 1_024_651):
        assert fast_liars(n) == plain_liars(n)
        ours, theirs = timed(partial(fast_liars, n)), timed(partial(plain_liars, n), 1)
        yield Ratio(f"all liars of {n:,}", "a plain loop", ours, theirs, faster=30)
