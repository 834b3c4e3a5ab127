"""Exact sizes and VC dimensions of the classes, on few enough variables to list them."""

from functools import cache, lru_cache
from itertools import permutations

import numpy as np

from pactui.theory.bits import members
from pactui.theory.cancel import checkpoint
from pactui.theory.classes.functions import catalogue

EXACT_VARIABLES = 4


@lru_cache(maxsize=256)
def exact_counts(name: str, n: int, k: int) -> tuple[int, int] | None:
    """Distinct functions, constants included, and VC dimension; None past four variables."""
    if n > EXACT_VARIABLES:
        return None
    if name == "all" or (k >= n and name not in ("conjunction", "k-term-dnf")):
        return 2**2**n, 2**n  # a term, clause or path can single out each input
    tables = catalogue(name, n, k).tables

    def shattered(inputs: int) -> bool:
        checkpoint()
        labellings = 1 << inputs.bit_count()
        return labellings <= len(tables) and (
            np.count_nonzero(np.bincount((tables & inputs).astype(np.intp))) == labellings
        )

    return len(tables), next(filter(shattered, _shapes(n))).bit_count()


@cache
def _shapes(n: int) -> list[int]:
    """Sets of inputs, largest first, and only one of those that differ by a symmetry.

    Renaming or negating variables maps each class to itself, so it shatters all of them or
    none. That leaves 402 of the 65,536 sets at n = 4.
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
