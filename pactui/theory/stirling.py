"""ln x! by Stirling's series, to 180 digits, for an x of any size."""

from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from math import comb, factorial

from pactui.theory.precise import WIDE, decimal

EXACT_UP_TO = 1_500

_TERMS = 36  # enough for all the digits from there on


def ln_factorial(count: int | Decimal) -> Decimal:
    with localcontext(WIDE):
        if count <= EXACT_UP_TO:
            return (+Decimal(factorial(int(count)))).ln()
        return _series(+Decimal(count)) + _constant()


def _series(x: Decimal) -> Decimal:
    """Without its constant term."""
    tail = sum(c / x ** (2 * j + 1) for j, c in enumerate(_coefficients()))
    return (x + Decimal("0.5")) * x.ln() - x + tail


@cache
def _constant() -> Decimal:
    """ln √(2π), read off from a factorial that is known exactly."""
    return ln_factorial(EXACT_UP_TO) - _series(Decimal(EXACT_UP_TO))


@cache
def _coefficients() -> list[Decimal]:
    bernoulli = [Fraction(1)]
    for i in range(1, 2 * _TERMS + 1):
        earlier = sum(comb(i + 1, j) * b for j, b in enumerate(bernoulli) if b)
        bernoulli.append(-Fraction(earlier, i + 1))
    exact = (bernoulli[i] / (i * (i - 1)) for i in range(2, len(bernoulli), 2))
    return [decimal(c, WIDE) for c in exact]
