"""Splits a quadratic into two linear factors, which the solver finds far easier."""

from fractions import Fraction
from math import isqrt

from pactui.theory.families.polynomials import Polynomial
from pactui.theory.families.signs import Signs, at_least_zero, joined


def _square_root(polynomial: Polynomial) -> Polynomial | None:
    """Of a polynomial of degree at most 2, if it has one with rational coefficients."""
    if not polynomial:
        return polynomial
    square, coefficient = polynomial.terms[0]
    half = Fraction(isqrt(abs(coefficient.numerator)), isqrt(coefficient.denominator))
    root = Polynomial.of([(square[:1], half)])
    if square:
        beside = polynomial.collected(square[:1]).get(square[:1], Polynomial())
        root += beside.times(1 / (2 * half))
    return root if root * root == polynomial else None


def factored(polynomial: Polynomial) -> Signs:
    """The same as `polynomial` ≥ 0. By the quadratic formula, 4a·p = (2av + b)² − (b² − 4ac)."""
    squared = [(m[:1], each) for m, each in polynomial.terms if len(m) == 2 and m[0] == m[1]]
    if polynomial.degree != 2 or not squared:
        return polynomial
    v, a = squared[0]
    b, c = (polynomial.collected(v).get(power, Polynomial()) for power in (v, ()))
    root = _square_root(b * b + c.times(-4 * a))
    if root is None:
        return polynomial
    middle = Polynomial.of([(v, 2 * a)]) + b
    first, second = (middle + root).times(a), middle + -root
    ways = [first, second], [-first, -second]
    return joined("or", (joined("and", map(at_least_zero, way)) for way in ways))
