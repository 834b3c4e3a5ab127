"""Distinct functions and VC dimension at any n: by closed form where one is known."""

from pactui.theory.classes.counts import exact_counts

CLASSES_WITH_K = ("k-cnf", "k-dnf", "k-term-dnf", "k-dt", "k-dl")

_WRITABLE_VARIABLES = 16  # 2^(2^n) is held as an integer up to here


def is_everything(name: str, n: int, k: int) -> bool:
    """Whether k is so large that the class holds every function."""
    if name == "k-term-dnf":
        return k >= 1 << n - 1  # parity needs the most terms
    return name == "all" or (name in CLASSES_WITH_K and k >= n)


def _is_conjunctions(name: str, k: int) -> bool:
    """The conjunctions themselves, or their negations."""
    return name == "conjunction" or (k == 1 and name in ("k-cnf", "k-dnf", "k-term-dnf"))


def distinct_functions(name: str, n: int, k: int) -> int | None:
    """Constants included. None where unknown, or too long to hold: see `is_everything`."""
    if is_everything(name, n, k):
        return 1 << 2**n if n <= _WRITABLE_VARIABLES else None
    if _is_conjunctions(name, k):
        return int(3**n) + 1
    if (name, k) == ("k-dt", 1):
        return 2 * n + 2
    counts = exact_counts(name, n, k)
    return counts[0] if counts else None


def vc_dimension(name: str, n: int, k: int) -> int | None:
    if is_everything(name, n, k):
        return 1 << n
    if _is_conjunctions(name, k):
        return max(n, 2)
    if (name, k) == ("k-dt", 1):
        # Each labelling and its opposite, the constants apart, need a variable of their own.
        return (n + 1).bit_length()
    if name == "k-dl":
        return _light_inputs(n, k)
    counts = exact_counts(name, n, k)
    return counts[1] if counts else None


def _light_inputs(n: int, k: int) -> int:
    """Inputs with at most k ones. Lists shatter them, and as the signs of polynomials of
    degree k they can shatter no more."""
    total = ways = 1
    for ones in range(1, k + 1):
        ways = ways * (n - ones + 1) // ones
        total += ways
    return total
