"""Polynomials in named variables, with exact coefficients."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd, lcm, prod

from pactui.theory.families import limits
from pactui.theory.limits import require

Monomial = tuple[str, ...]
"""Names in order, each as often as its power: a·x² is (a, x, x)."""


def is_square(monomial: Monomial) -> bool:
    return monomial[::2] == monomial[1::2]


@dataclass(frozen=True)
class Polynomial:
    terms: tuple[tuple[Monomial, Fraction], ...] = ()
    """Highest degree first, and none with coefficient 0."""

    @staticmethod
    def of(terms: Iterable[tuple[Monomial, Fraction]]) -> "Polynomial":
        total: defaultdict[Monomial, Fraction] = defaultdict(Fraction)
        for monomial, coefficient in terms:
            total[monomial] += coefficient
        require(len(total), limits.TERMS, "terms when it is multiplied out")
        kept = (term for term in total.items() if term[1])
        return Polynomial(tuple(sorted(kept, key=lambda term: (-len(term[0]), term[0]))))

    @staticmethod
    def number(value: Fraction | int) -> "Polynomial":
        return Polynomial.of([((), Fraction(value))])

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(coefficient for _, coefficient in self.terms))

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial.of(self.terms + other.terms)

    def __neg__(self) -> "Polynomial":
        return self.times(Fraction(-1))

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        products = len(self.terms) * len(other.terms)
        require(products, 20 * limits.TERMS, "products when it is multiplied out")
        return Polynomial.of(
            (tuple(sorted(mine + theirs)), a * b)
            for mine, a in self.terms
            for theirs, b in other.terms
        )

    def times(self, factor: Fraction) -> "Polynomial":
        return Polynomial.of((monomial, factor * each) for monomial, each in self.terms)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(name for monomial, _ in self.terms for name in monomial)

    @property
    def degree(self) -> int:
        return len(self.terms[0][0]) if self else 0

    @property
    def leading(self) -> Fraction:
        """The first coefficient: for a polynomial with no names, its value."""
        return self.terms[0][1] if self else Fraction(0)

    @property
    def is_sum_of_squares(self) -> bool:
        """Term by term, so that it is plainly never negative."""
        return all(each > 0 and is_square(monomial) for monomial, each in self.terms)

    def primitive(self) -> "Polynomial":
        """The positive multiple whose coefficients are whole and have no common factor."""
        above = gcd(*(each.numerator for _, each in self.terms))
        below = lcm(*(each.denominator for _, each in self.terms))
        return self.times(Fraction(below, above or 1))

    def given(self, values: Mapping[str, Fraction]) -> "Polynomial":
        """With numbers put in for some of its names."""
        return Polynomial.of(
            (
                tuple(name for name in monomial if name not in values),
                prod((values[name] for name in monomial if name in values), start=each),
            )
            for monomial, each in self.terms
        )

    def collected(self, names: Collection[str]) -> dict[Monomial, "Polynomial"]:
        """For each monomial in these names, its coefficient: a polynomial in the other names."""
        groups = defaultdict(list)
        for monomial, each in self.terms:
            rest = tuple(name for name in monomial if name not in names)
            groups[tuple(name for name in monomial if name in names)].append((rest, each))
        return {monomial: Polynomial.of(terms) for monomial, terms in groups.items()}


def basis(polynomials: Iterable[Polynomial]) -> list[Polynomial]:
    """A basis of their span, by Gauss-Jordan elimination."""

    def cleared(row: Polynomial, by: Polynomial) -> Polynomial:
        share = dict(row.terms).get(by.terms[0][0])
        return row + by.times(-share) if share else row

    found: list[Polynomial] = []
    for row in polynomials:
        for known in found:
            row = cleared(row, known)
        if row:
            row = row.times(1 / row.leading)
            found = [*(cleared(known, row) for known in found), row]
    return sorted((row.primitive() for row in found), key=lambda row: (-row.degree, row.terms))
