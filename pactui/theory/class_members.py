"""The distinct functions of a class, listed one by one."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations
from math import comb

from pactui.errors import InputError
from pactui.theory import limits
from pactui.theory.cancel import checkpoint
from pactui.theory.catalogue import WIDTH, Catalogue, TooMany, catalogue
from pactui.theory.class_sizes import ln_size
from pactui.theory.concepts import FALSE, TRUE, Concept, Conjunction, Or, literal


def members(name: str, n: int, k: int) -> Iterator[Concept]:
    """One simple form for each distinct function, constants included.

    A class past the limit is refused by this call, not by the iterator.
    """
    if name == "conjunction" or (k == 1 and name in ("k-cnf", "k-dnf", "k-term-dnf")):
        limits.require(3**n + 1, limits.VERSION_SPACE, "hypotheses")
        return _disjunctions(n) if name == "k-dnf" else _conjunctions(n)
    if name == "all" or (k >= n and name != "k-term-dnf"):
        _require_all_functions(n)
    return _renamed(_smallest_catalogue(name, n, k), n)


def _conjunctions(n: int) -> Iterator[Concept]:
    yield FALSE
    yield from _terms(n)


def _disjunctions(n: int) -> Iterator[Concept]:
    literals = {(v, negated): literal(v, negated) for v in range(n) for negated in (False, True)}
    yield TRUE
    for term in _terms(n):
        parts = tuple(literals[each] for each in term.literals)
        yield Or(parts) if len(parts) > 1 else parts[0] if parts else FALSE


def _terms(n: int) -> Iterator[Conjunction]:
    for size in range(n + 1):
        for mask in _masks(n, size):
            negated = 0
            while True:
                yield Conjunction(mask ^ negated, negated)
                negated = (negated - mask) & mask  # the next subset of the mask
                if not negated:
                    break


def _masks(n: int, size: int) -> Iterator[int]:
    for variables in combinations(range(n), size):
        checkpoint()
        yield sum(1 << variable for variable in variables)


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


def _renamed(listed: Catalogue, n: int) -> Iterator[Concept]:
    for size in range(listed.width + 1):
        entries = listed.depending_on_first(size).tolist()
        for mask in _masks(n, size) if entries else ():
            for entry in entries:
                checkpoint()
                yield listed.form(entry, mask)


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
