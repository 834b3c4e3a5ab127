"""Arithmetic that never hangs: exact while numbers are modest, on logarithms beyond that."""

from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import ceil, comb, factorial, floor, gcd, log2
from typing import NamedTuple

from pactui.errors import InputError
from pactui.theory.precise import WIDE, decimal
from pactui.theory.stirling import EXACT_UP_TO, ln_factorial

_EXACT_BITS = 13_000  # Python refuses to print whole numbers much longer than this
_ORDINARY_LN = 9_000  # just under that many bits
_LARGEST_LN = Decimal("1e10000")
_EXACT_CHOICE_BITS = 100_000
_QUICK_BITS = 2_000  # a whole number longer than this takes milliseconds to make or convert
_SLOW_STEPS = 200


class Extreme(NamedTuple):
    """A number too large or too small to write out."""

    sign: int
    ln: Decimal


Value = Fraction | Extreme


def sign_of(x: Value) -> int:
    return x.sign if isinstance(x, Extreme) else (x > 0) - (x < 0)


def ln_of(x: Value) -> Decimal:
    """ln |x|, for x other than 0."""
    if isinstance(x, Extreme):
        return x.ln
    if (spare := x.numerator.bit_length() - _EXACT_BITS) > 0 and x.denominator == 1:
        leading = Decimal(abs(x.numerator) >> spare)  # converting all of it takes quadratic time
        return WIDE.multiply(leading, WIDE.power(2, spare)).ln(WIDE)
    return decimal(abs(x), WIDE).ln(WIDE)


def negate(x: Value) -> Value:
    return Extreme(-x.sign, x.ln) if isinstance(x, Extreme) else -x


def _bits(x: Fraction) -> float:
    return log2(max(abs(x.numerator), x.denominator))


def _too_large() -> InputError:
    return InputError("That number is too large to work with, even by its logarithm.")


def _spelt_out(x: Value) -> Decimal:
    if isinstance(x, Fraction):
        return decimal(x, WIDE)
    if x.ln > _LARGEST_LN.ln(WIDE):
        raise _too_large()
    return x.sign * x.ln.exp(WIDE)


class Calculator:
    """One expression's operations. Use it inside `localcontext(WIDE)`."""

    def __init__(self) -> None:
        self.exact = True
        self._slow_steps = 0

    def _count_slow_step(self) -> None:
        self._slow_steps += 1
        if self._slow_steps > _SLOW_STEPS:
            raise InputError(
                f"That has too many roots, logarithms and huge numbers; the limit is {_SLOW_STEPS}."
            )

    def rounded(self, x: Value) -> Value:
        # Rounding to fewer digits hides the working error, so that lg(8) is exactly 3.
        return x if self.exact or isinstance(x, Extreme) else Fraction(decimal(x))

    def _from_ln(self, sign: int, ln: Decimal) -> Value:
        self.exact = False
        self._count_slow_step()
        if abs(ln) > _LARGEST_LN:
            raise _too_large()
        return sign * Fraction(ln.exp()) if abs(ln) < _ORDINARY_LN else Extreme(sign, ln)

    def _settled(self, x: Fraction) -> Value:
        return x if _bits(x) <= _EXACT_BITS else self._from_ln(sign_of(x), ln_of(x))

    def _approximately(self, x: Decimal) -> Value:
        self.exact = False
        self._count_slow_step()
        return self._settled(Fraction(x))

    def scientific(self, mantissa: str, exponent: str) -> Value:
        scale = self.power(Fraction(10), self._settled(Fraction(Decimal(exponent))))
        return self.multiply(self._settled(Fraction(Decimal(mantissa))), scale)

    def negate(self, x: Value) -> Value:
        return negate(x)

    def larger(self, a: Value, b: Value) -> Value:
        if isinstance(a, Fraction) and isinstance(b, Fraction):
            return max(a, b)
        return max(a, b, key=lambda x: (sign_of(x), sign_of(x) and sign_of(x) * ln_of(x)))

    def add(self, a: Value, b: Value) -> Value:
        if isinstance(a, Fraction) and isinstance(b, Fraction):
            return self._settled(a + b)
        if not a or not b:
            return a or b
        small, large = sorted((a, b), key=ln_of)
        factor = 1 + sign_of(a) * sign_of(b) * (ln_of(small) - ln_of(large)).exp()
        if factor < Decimal("1e-20"):
            raise InputError("These numbers are too large, and too close, to subtract.")
        return self._from_ln(sign_of(large), ln_of(large) + factor.ln())

    def multiply(self, a: Value, b: Value) -> Value:
        if isinstance(a, Fraction) and isinstance(b, Fraction):
            return self._settled(a * b)
        if not a or not b:
            return Fraction(0)
        return self._from_ln(sign_of(a) * sign_of(b), ln_of(a) + ln_of(b))

    def divide(self, a: Value, b: Value) -> Value:
        if not b:
            raise InputError("That divides by zero.")
        return self.multiply(a, Extreme(b.sign, -b.ln) if isinstance(b, Extreme) else 1 / b)

    def power(self, base: Value, exponent: Value) -> Value:
        if not base:
            if sign_of(exponent) < 0:
                raise InputError("That divides by zero.")
            return Fraction(not exponent)
        sign = 1
        if isinstance(exponent, Fraction) and exponent.denominator == 1:
            times = exponent.numerator
            if isinstance(base, Fraction) and abs(times) * Fraction(_bits(base)) <= _EXACT_BITS:
                return base**times
            sign = sign_of(base) if times % 2 else 1
        elif sign_of(base) < 0:
            raise InputError("A negative number has only whole powers, and no square root.")
        return self._from_ln(sign, _spelt_out(exponent) * ln_of(base))

    def exp(self, x: Value) -> Value:
        return self._from_ln(1, _spelt_out(x))

    def pi(self) -> Value:
        return self._approximately(_pi())

    def logarithm(self, x: Value, base: int | None = None) -> Value:
        if sign_of(x) <= 0:
            raise InputError("Only a positive number has a logarithm.")
        return self._approximately(ln_of(x) / (Decimal(base).ln() if base else 1))

    def whole(self, x: Value, upwards: bool) -> Value:
        x = self.rounded(x)
        if isinstance(x, Extreme):
            if x.ln > 0:
                return x
            x = Fraction(x.sign, 2)
        return Fraction(ceil(x) if upwards else floor(x))

    def _natural(self, x: Value, subject: str) -> int:
        x = self.rounded(x)
        if isinstance(x, Extreme) and x.sign > 0 and x.ln > 0:
            raise _too_large()
        if isinstance(x, Extreme) or x.denominator != 1 or x < 0:
            raise InputError(f"{subject} needs a whole number, 0 or more.")
        return x.numerator

    def factorial(self, x: Value) -> Value:
        n = self._natural(x, "A factorial")
        if n <= EXACT_UP_TO:
            return self._settled(Fraction(factorial(n)))
        return self._from_ln(1, ln_factorial(n))

    def gcd(self, a: Value, b: Value) -> Value:
        return Fraction(gcd(*(self._natural(x, "Each part of gcd(a,b)") for x in (a, b))))

    def modulo(self, a: Value, n: Value) -> Value:
        size = self._natural(negate(a) if sign_of(a) < 0 else a, "Each side of mod")
        if not (modulus := self._natural(n, "Each side of mod")):
            raise InputError("That divides by zero.")
        return Fraction(sign_of(a) * size % modulus)

    def choose(self, top: Value, bottom: Value) -> Value:
        n, k = (self._natural(x, "Each part of C(n,k)") for x in (top, bottom))
        bits = min(k, n - k) * n.bit_length()
        if bits > _QUICK_BITS:
            self._count_slow_step()
        if bits <= _EXACT_CHOICE_BITS:
            return self._settled(Fraction(comb(n, k) if k <= n else 0))
        if n > 10**20:  # the subtraction below would cancel the spare digits
            raise _too_large()
        return self._from_ln(1, ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k))


@cache
def _pi() -> Decimal:
    """By the Bailey-Borwein-Plouffe series, which gains more than a digit a term."""
    parts = ((4, 1), (-2, 4), (-1, 5), (-1, 6))
    terms = (Decimal(a) / ((8 * i + b) * 16**i) for i in range(WIDE.prec) for a, b in parts)
    return sum(terms, Decimal(0))
