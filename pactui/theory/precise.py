"""Decimal arithmetic wide enough that a ceiling of 100 digits is exact and nothing overflows."""

from contextlib import AbstractContextManager
from decimal import MAX_EMAX, MIN_EMIN, ROUND_CEILING, Context, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache

EXACT_DIGITS = 100

_WORKING = Context(prec=150, Emax=MAX_EMAX, Emin=MIN_EMIN)
_TRUSTED = Context(prec=130, Emax=MAX_EMAX, Emin=MIN_EMIN)
_NEAR_ONE = Fraction(1, 10**15)

Real = int | Fraction | Decimal


def precisely() -> AbstractContextManager[Context]:
    """Inside this block, Decimal operators work to 150 digits."""
    return localcontext(_WORKING)


def decimal(value: Real) -> Decimal:
    if isinstance(value, Fraction):
        return _WORKING.divide(value.numerator, value.denominator)
    return _WORKING.plus(value)


@lru_cache(maxsize=256)
def ln(value: Real) -> Decimal:
    if isinstance(value, Fraction) and abs(value - 1) < _NEAR_ONE:
        # Rounding the value first would lose the digits that make up its logarithm.
        gap = decimal(1 - value)
        with precisely():
            return -sum((gap**i / i for i in range(1, 11)), Decimal(0))
    return _WORKING.ln(decimal(value))


def ceiling(value: Decimal) -> Decimal:
    """The last digits are rounding error, and must not push a whole number up by one."""
    return _TRUSTED.plus(value).to_integral_value(ROUND_CEILING)
