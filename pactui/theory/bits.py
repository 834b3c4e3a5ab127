"""Sets as integers.

x        an input: bit i is the variable x(i+1)
mask     a set of variables, numbered from 0
bit set  a set of rows: bit j is row j
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from pactui.theory.cancel import checkpoint

Bools = NDArray[np.bool_]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Words = NDArray[np.uint64]


def ones(count: int) -> int:
    return (1 << count) - 1


def members(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def spread(pattern: int, mask: int) -> int:
    """Move the low bits of `pattern` to the positions in `mask`."""
    return sum((pattern >> i & 1) << position for i, position in enumerate(members(mask)))


def gather(x: int, mask: int) -> int:
    """The inverse of `spread`."""
    return sum((x >> position & 1) << i for i, position in enumerate(members(mask)))


def pack(flags: Bools) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def pack_words(flags: Bools) -> Words:
    """Many bit sets at once: the last axis becomes 64-bit words."""
    count = flags.shape[-1]
    padded = np.zeros((*flags.shape[:-1], count + -count % 64), np.bool_)
    padded[..., :count] = flags
    words = np.packbits(padded.ravel(), bitorder="little").view(np.uint64)
    return words.reshape(*flags.shape[:-1], padded.shape[-1] // 64)


def as_bytes(bit_set: int, count: int) -> NDArray[np.uint8]:
    return np.frombuffer(bit_set.to_bytes((count + 7) // 8, "little"), np.uint8)


def unpack(bit_set: int, count: int) -> Bools:
    return np.unpackbits(as_bytes(bit_set, count), count=count, bitorder="little").view(np.bool_)


class Columns(dict[int, int]):
    """For each variable, the bit set of the `count` rows where it is 1; built on first use."""

    def __init__(self, count: int, build: Callable[[int], int]) -> None:
        super().__init__()
        self.count = count
        self.everything = ones(count)
        self._build = build

    def __missing__(self, variable: int) -> int:
        self[variable] = column = self._build(variable)
        return column


def reaching(threshold: int, votes: Iterable[tuple[int, int]], everything: int) -> int:
    """The rows whose total is at least `threshold`. A vote (e, rows) adds 2^e to each row.

    All the rows are counted at once, in binary, with a bit set for each digit.
    """
    digits: defaultdict[int, int] = defaultdict(int)
    for place, carry in votes:
        checkpoint()
        while carry:
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
            place += 1
    # The threshold is whole, so the digits after the point cannot matter.
    enough = everything
    for place in range(max(threshold.bit_length(), max(digits, default=0) + 1)):
        enough = enough & digits[place] if threshold >> place & 1 else enough | digits[place]
    return enough
