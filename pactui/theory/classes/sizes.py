"""How many written forms each class has. Sizes are carried as ln|H|: |H| itself overflows."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from pactui.theory.precise import ln, precisely
from pactui.theory.stirling import ln_factorial

CLASS_NAMES = ("conjunction", "k-cnf", "k-dnf", "k-term-dnf", "k-dt", "k-dl", "all")


@lru_cache(maxsize=1024)
def ln_size(name: str, n: int, k: int) -> Decimal:
    """ln of the number of written forms, which is the |H| that the bounds use."""
    with precisely():
        match name:
            case "conjunction":
                return n * ln(3)
            case "k-cnf" | "k-dnf":
                return clause_count(n, k) * ln(2)
            case "k-term-dnf":
                return n * k * ln(3)
            case "k-dt":
                # T(0) = 2 and T(k) = n·T(k−1)²: a variable at each test, a label at each leaf.
                leaves = Decimal(2) ** k
                return (leaves - 1) * ln(max(n, 1)) + leaves * ln(2)
            case "k-dl":
                terms = clause_count(n, k) + 1
                return terms * ln(3) + ln_factorial(terms)
            case "all":
                return Decimal(2) ** n * ln(2)
    raise ValueError(f"no class is called {name}")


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
