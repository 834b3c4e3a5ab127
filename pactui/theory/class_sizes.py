"""How many written forms each class has. Sizes are carried as ln|H|: |H| itself overflows."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, factorial

from pactui.theory.precise import decimal, ln, precisely

CLASS_NAMES = ("conjunction", "k-cnf", "k-dnf", "k-term-dnf", "k-dt", "k-dl", "all")

_STIRLING_FROM = 2_000
_STIRLING_TERMS = 28  # enough for 150 digits from there on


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


def ln_factorial(count: Decimal) -> Decimal:
    if count <= _STIRLING_FROM:
        return ln(factorial(int(count)))
    with precisely():
        return _stirling(count) + _stirling_constant()


def _stirling(x: Decimal) -> Decimal:
    """Stirling's series for ln x!, without its constant term."""
    tail = sum(c / x ** (2 * j + 1) for j, c in enumerate(_stirling_coefficients()))
    return (x + Decimal("0.5")) * ln(x) - x + tail


@cache
def _stirling_constant() -> Decimal:
    """ln √(2π), read off from a factorial that is known exactly."""
    return ln(factorial(_STIRLING_FROM)) - _stirling(Decimal(_STIRLING_FROM))


@cache
def _stirling_coefficients() -> list[Decimal]:
    bernoulli = [Fraction(1)]
    for i in range(1, 2 * _STIRLING_TERMS + 1):
        bernoulli.append(
            -Fraction(sum(comb(i + 1, j) * b for j, b in enumerate(bernoulli) if b), i + 1)
        )
    return [decimal(bernoulli[i] / (i * (i - 1))) for i in range(2, len(bernoulli), 2)]
