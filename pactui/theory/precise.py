"""Decimal arithmetic wide enough that a ceiling of 100 digits is exact and nothing overflows."""

from contextlib import AbstractContextManager
from decimal import (
    MAX_EMAX,
    MIN_EMIN,
    ROUND_CEILING,
    ROUND_HALF_EVEN,
    Context,
    Decimal,
    localcontext,
)
from fractions import Fraction
from functools import lru_cache


def to_figures(figures: int, rounding: str = ROUND_HALF_EVEN) -> Context:
    """Arithmetic to so many significant figures, on numbers of any size."""
    return Context(figures, rounding, MIN_EMIN, MAX_EMAX)


EXACT_DIGITS = 100
WORKING = to_figures(150)
WIDE = to_figures(180)
"""For the steps of a result that must be right to all the working digits."""
_TRUSTED = to_figures(130)
_NEAR_ONE = Fraction(1, 10**15)

Real = int | Fraction | Decimal


def precisely() -> AbstractContextManager[Context]:
    """Inside this block, Decimal operators work to 150 digits."""
    return localcontext(WORKING)


def decimal(value: Real, context: Context = WORKING) -> Decimal:
    if isinstance(value, Fraction):
        return context.divide(value.numerator, value.denominator)
    return context.plus(value)


@lru_cache(maxsize=256)
def ln(value: Real) -> Decimal:
    if isinstance(value, Fraction) and abs(value - 1) < _NEAR_ONE:
        # Rounding the value first would lose the digits that make up its logarithm.
        gap = decimal(1 - value)
        with precisely():
            return -sum((gap**i / i for i in range(1, 11)), Decimal(0))
    return WORKING.ln(decimal(value))


def ceiling(value: Decimal) -> Decimal:
    """The last digits are rounding error, and must not push a whole number up by one."""
    return _TRUSTED.plus(value).to_integral_value(ROUND_CEILING)
