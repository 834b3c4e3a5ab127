"""The distinct functions of a class, in a list."""

from decimal import Decimal
from math import comb

import numpy as np

from pactui.errors import InputError
from pactui.theory import limits
from pactui.theory.classes.functions import WIDTH, Catalogue, TooMany, catalogue
from pactui.theory.classes.member_blocks import Catalogued, Clauses, Members, Terms
from pactui.theory.classes.sizes import ln_size


def members(name: str, n: int, k: int) -> Members:
    """One simple form for each distinct function, constants included, or a refusal."""
    if name == "conjunction" or (k == 1 and name in ("k-cnf", "k-dnf", "k-term-dnf")):
        limits.require(3**n + 1, limits.VERSION_SPACE, "hypotheses")
        ors = name == "k-dnf"
        constant = Catalogued(n, 0, catalogue("all", 0, 0), np.array([int(ors)]))
        kind = Clauses if ors else Terms
        return Members(n, [constant, *(kind(n, size) for size in range(n + 1))])
    if name == "all" or (k >= n and name != "k-term-dnf"):
        _require_all_functions(n)
    listed = _smallest_catalogue(name, n, k)
    sizes = range(listed.width + 1)
    return Members(n, (Catalogued(n, j, listed, listed.depending_on_first(j)) for j in sizes))


def _smallest_catalogue(name: str, n: int, k: int) -> Catalogue:
    """Widen until no function is missed, refusing as soon as those known are too many.

    Each function of j variables occurs once for every choice of j among the n.
    """
    known = 0
    for width in range(min(n, WIDTH) + 1):
        try:
            listed = catalogue(name, width, k)
        except TooMany as overflow:
            raise _too_many(name, n, k, overflow.found) from None
        widest = len(listed.depending_on_first(width))
        known += comb(n, width) * widest
        if width == n or not widest or (name == "k-dt" and width + 1 == 2**k):
            limits.require(known, limits.VERSION_SPACE, "hypotheses")
            return listed
        if known > limits.VERSION_SPACE and width >= 3:
            break
    raise _too_many(name, n, k, known)


def _require_all_functions(n: int) -> None:
    if n > WIDTH:  # the count itself is too long to write out
        raise InputError(f"That needs 2^(2^{n}) hypotheses; the limit is {limits.VERSION_SPACE:,}.")
    limits.require(2**2**n, limits.VERSION_SPACE, "hypotheses")


def _too_many(name: str, n: int, k: int, at_least: int) -> InputError:
    digits = min(ln_size(name, n, k), ln_size("all", n, k)) / Decimal(10).ln()
    power = f"{int(digits) + 1:,}" if digits < 10**12 else f"({digits:.1e})"
    return InputError(
        f"That needs at least {at_least:,} hypotheses, and up to 10^{power}; "
        f"the limit is {limits.VERSION_SPACE:,}."
    )
