"""How many clauses, or terms, there are to choose from."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from pactui.theory.precise import precisely


@lru_cache(maxsize=256)
def clause_count(n: int, k: int) -> Decimal:
    """N = Σ C(n,i)·2^i: the clauses, or terms, of 1 to k literals on distinct variables."""
    with precisely():
        if k >= n:
            return Decimal(3) ** n - 1
        return _sum_of_products(lambda i: 2 * (n - i + 1), k)


@lru_cache(maxsize=256)
def loose_clause_count(n: int, k: int) -> Decimal:
    """Σ C(2n,i): as some courses count, with clauses that hold both x and ¬x left in."""
    with precisely():
        return _sum_of_products(lambda i: 2 * n - i + 1, min(k, 2 * n))


def _sum_of_products(factor: Callable[[int], int], count: int) -> Decimal:
    """t(1) + … + t(count), where t(0) = 1 and t(i) = t(i−1)·factor(i)/i."""
    total, term = Decimal(0), Decimal(1)
    for i in range(1, count + 1):
        term = term * factor(i) / i
        total += term
    return total
