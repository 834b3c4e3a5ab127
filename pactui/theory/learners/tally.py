"""Weighted votes on many rows at once, counted in binary with a bit set for each digit."""

from collections import defaultdict
from collections.abc import Iterable

from pactui.theory.cancel import checkpoint


def reaching(threshold: int, votes: Iterable[tuple[int, int]], everything: int) -> int:
    """The rows whose total is at least `threshold`. A vote (e, rows) adds 2^e to each row."""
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
