"""Classes that renaming or negating variables maps to themselves, as it does all the usual ones.

A catalogue on a few variables then lists such a class on many, and counts it on up to four.
"""

from abc import abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, lru_cache
from itertools import permutations
from math import comb

import numpy as np

from pactui.errors import InputError
from pactui.theory import limits
from pactui.theory.bits import members
from pactui.theory.boolean.concepts import Concept
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.base import HypothesisClass
from pactui.theory.classes.functions import WIDTH, Catalogue, TooMany
from pactui.theory.classes.member_blocks import Catalogued, Members
from pactui.theory.precise import ln, precisely

EXACT_VARIABLES = 4
_WRITABLE_VARIABLES = 16  # 2^(2^n) is held as an integer up to here


class SymmetricClass(HypothesisClass):
    takes_k = True

    @abstractmethod
    def catalogue(self, width: int) -> Catalogue:
        """Its functions of `width` variables. Raises TooMany past the limit on a version space."""

    @property
    def is_everything(self) -> bool:
        return self.k >= self.n  # a term, clause or path can single out each input

    @property
    def distinct_functions(self) -> int | None:
        if self.is_everything:
            return 1 << 2**self.n if self.n <= _WRITABLE_VARIABLES else None
        return self._count()

    @property
    def vc_dimension(self) -> int | None:
        return 1 << self.n if self.is_everything else self._dimension()

    def _count(self) -> int | None:
        """By listing, as is `_dimension`. A class that has a closed form gives that instead."""
        return len(self.catalogue(self.n).tables) if self.n <= EXACT_VARIABLES else None

    def _dimension(self) -> int | None:
        return most_shattered(self) if self.n <= EXACT_VARIABLES else None

    def members(self) -> Sequence[Concept]:
        if self.is_everything:
            if self.n > WIDTH:  # the count itself is too long to write out
                raise InputError(
                    f"That needs 2^(2^{self.n}) hypotheses; the limit is {limits.VERSION_SPACE:,}."
                )
            limits.require(2**2**self.n, limits.VERSION_SPACE, "hypotheses")
        return self._catalogued_members()

    def _catalogued_members(self) -> Members:
        """Widen until no function is missed, refusing as soon as those known are too many.

        Each function of j variables occurs once for every choice of j among the n.
        """
        n, known = self.n, 0
        for width in range(min(n, WIDTH) + 1):
            try:
                listed = self.catalogue(width)
            except TooMany as overflow:
                raise self._too_many(overflow.found) from None
            widest = len(listed.depending_on_first(width))
            known += comb(n, width) * widest
            if width == n or not widest or self._reads_at_most(width):
                limits.require(known, limits.VERSION_SPACE, "hypotheses")
                entries = enumerate(map(listed.depending_on_first, range(width + 1)))
                return Members(n, (Catalogued(n, j, listed, each) for j, each in entries))
            if known > limits.VERSION_SPACE and width >= 3:
                break
        raise self._too_many(known)

    def _reads_at_most(self, variables: int) -> bool:
        """Whether it is known that no member depends on more."""
        return False

    def _too_many(self, at_least: int) -> InputError:
        digits = min(self.ln_size, ln_all_functions(self.n)) / Decimal(10).ln()
        power = f"{int(digits) + 1:,}" if digits < 10**12 else f"({digits:.1e})"
        return InputError(
            f"That needs at least {at_least:,} hypotheses, and up to 10^{power}; "
            f"the limit is {limits.VERSION_SPACE:,}."
        )


def ln_all_functions(n: int) -> Decimal:
    with precisely():
        return Decimal(2) ** n * ln(2)


@lru_cache(maxsize=256)
def most_shattered(hypotheses: SymmetricClass) -> int:
    tables = hypotheses.catalogue(hypotheses.n).tables

    def shattered(inputs: int) -> bool:
        checkpoint()
        labellings = 1 << inputs.bit_count()
        return labellings <= len(tables) and (
            np.count_nonzero(np.bincount((tables & inputs).astype(np.intp))) == labellings
        )

    return next(filter(shattered, _shapes(hypotheses.n))).bit_count()


@cache
def _shapes(n: int) -> list[int]:
    """Sets of inputs, largest first, and only one of those that differ by a symmetry.

    A class shatters all of them or none. That leaves 402 of the 65,536 sets at n = 4.
    """
    inputs = np.arange(1 << n)
    bits = inputs[:, None] >> np.arange(n) & 1
    renamings = [bits @ (1 << np.array(order, np.intp)) for order in permutations(range(n))]
    images = 1 << np.array([renamed ^ flips for renamed in renamings for flips in inputs])
    met, shapes = np.zeros(1 << len(inputs), np.bool_), []
    while not met.all():
        shapes.append(int(met.argmin()))
        met[images[:, list(members(shapes[-1]))].sum(axis=1)] = True
    return sorted(shapes, key=int.bit_count, reverse=True)
