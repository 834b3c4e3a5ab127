"""A family rewritten so that every comparison is "this polynomial is at least 0".

The solver and the theorems read this form. Witnesses are checked against the typed one.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache, reduce

from pactui.theory.families import limits
from pactui.theory.families.family import (
    Calculation,
    ComparisonChain,
    Condition,
    Joined,
    Quantity,
    Raised,
    TypedFamily,
    divisors_in,
    leaves,
    names_in,
)
from pactui.theory.families.polynomials import Polynomial
from pactui.theory.limits import require

Signs = Polynomial | Joined[Polynomial]
TRUE: Signs = Joined("and", ())
FALSE: Signs = Joined("or", ())
_ONE = Polynomial.number(1)
_CASES = "comparisons once abs, min and max are written out"


def at_least_zero(polynomial: Polynomial) -> Signs:
    if polynomial.is_sum_of_squares:
        return TRUE
    return polynomial.primitive() if polynomial.names else FALSE


def negated(formula: Signs) -> Signs:
    """`not` ends up on single comparisons, so that an AND of many things shows as one."""
    if isinstance(formula, Polynomial):
        return Joined("not", (formula,))
    if formula.word == "not":
        return formula.parts[0]
    if formula.word == "xor":
        return Joined("xor", (negated(formula.parts[0]), *formula.parts[1:]))
    return joined("or" if formula.word == "and" else "and", map(negated, formula.parts))


def joined(word: str, parts: Iterable[Signs]) -> Signs:
    if word == "not":
        return negated(*parts)
    flat: list[Signs] = []
    for part in parts:
        flat += part.parts if isinstance(part, Joined) and part.word == word else [part]
    if word == "xor":
        open_parts = [part for part in flat if part not in (TRUE, FALSE)]
        rest = Joined(word, tuple(open_parts)) if open_parts[1:] else [*open_parts, FALSE][0]
        return negated(rest) if flat.count(TRUE) % 2 else rest
    if (settling := FALSE if word == "and" else TRUE) in flat:
        return settling
    flat = list(dict.fromkeys(flat))
    return flat[0] if len(flat) == 1 else Joined(word, tuple(flat))


def rewritten(formula: Signs, replace: Callable[[Polynomial], Signs]) -> Signs:
    if isinstance(formula, Polynomial):
        return replace(formula)
    return joined(formula.word, (rewritten(part, replace) for part in formula.parts))


def given(formula: Signs, values: dict[str, Fraction]) -> Signs:
    return rewritten(formula, lambda polynomial: at_least_zero(polynomial.given(values)))


def polynomials_in(formula: Signs) -> list[Polynomial]:
    return list(dict.fromkeys(leaves(formula)))


@dataclass(frozen=True)
class _Ratio:
    above: Polynomial
    below: Polynomial = _ONE
    size = 1


@dataclass(frozen=True)
class _Either:
    """The `max` or `min` of two values, or the first if a condition holds and else the second."""

    rule: str | Signs
    first: "_Value"
    second: "_Value"

    @cached_property
    def size(self) -> int:
        asked = 0 if isinstance(self.rule, str) else 2 * sum(1 for _ in leaves(self.rule))
        return asked + self.first.size + self.second.size


_Value = _Ratio | _Either


def _either(rule: str | Signs, first: _Value, second: _Value) -> _Value:
    value = _Either(rule, first, second)
    require(value.size, limits.COMPARISONS, _CASES)
    return value


def _sum(left: _Value, right: _Value) -> _Value:
    if isinstance(left, _Either):
        return _either(left.rule, _sum(left.first, right), _sum(left.second, right))
    if isinstance(right, _Either):
        return _sum(right, left)
    if left.below == right.below:
        return _Ratio(left.above + right.above, left.below)
    return _Ratio(left.above * right.below + right.above * left.below, left.below * right.below)


def _scaled(value: _Value, factor: Fraction) -> _Value:
    if isinstance(value, _Ratio):
        return _Ratio(value.above.times(factor), value.below)
    rule = value.rule
    if factor < 0 and isinstance(rule, str):
        rule = "min" if rule == "max" else "max"
    return _Either(rule, _scaled(value.first, factor), _scaled(value.second, factor))


def _minus(value: _Value) -> _Value:
    return _scaled(value, Fraction(-1))


def _by_cases(value: _Either, change: Callable[[_Value], _Value]) -> _Value:
    """A change that may not keep order has to know which of the two values it is changing."""
    rule = value.rule
    if isinstance(rule, str):
        lead = _sum(value.first, _minus(value.second))
        rule = _not_negative(lead if rule == "max" else _minus(lead))
    return _either(rule, change(value.first), change(value.second))


def _product(left: _Value, right: _Value) -> _Value:
    for factor, other in ((left, right), (right, left)):
        if isinstance(factor, _Ratio) and not factor.above.names and factor.below == _ONE:
            return _scaled(other, factor.above.leading)
    if isinstance(left, _Either):
        return _by_cases(left, lambda case: _product(case, right))
    if isinstance(right, _Either):
        return _product(right, left)
    return _Ratio(left.above * right.above, left.below * right.below)


def _power(value: _Value, exponent: int) -> _Value:
    if isinstance(value, _Ratio):
        factors: list[_Value] = [_Ratio(_ONE), *(value for _ in range(exponent))]
        return reduce(_product, factors)
    if exponent % 2 == 0 and value.first == _minus(value.second):
        return _power(value.first, exponent)
    return _by_cases(value, lambda case: _power(case, exponent))


def _reciprocal(value: _Value) -> _Value:
    if isinstance(value, _Either):
        return _by_cases(value, _reciprocal)
    if value.above and not value.above.names:
        return _Ratio(value.below.times(1 / value.above.leading))
    return _Ratio(value.below, value.above)


def _value(quantity: Quantity) -> _Value:
    """Right wherever no divisor is 0."""
    match quantity:
        case str():
            return _Ratio(Polynomial.of([((quantity,), Fraction(1))]))
        case Raised(base, exponent):
            return _power(_value(base), exponent)
        case Calculation("-", (operand,)):
            return _minus(_value(operand))
        case Calculation("/", (operand,)):
            return _reciprocal(_value(operand))
        case Calculation("abs", (operand,)):
            return _either("max", inner := _value(operand), _minus(inner))
        case Calculation("+" | "*" as sign, operands):
            return reduce(_sum if sign == "+" else _product, map(_value, operands))
        case Calculation(sign, operands):
            return reduce(lambda a, b: _either(sign, a, b), map(_value, operands))
    return _Ratio(Polynomial.number(quantity))


def _not_negative(value: _Value) -> Signs:
    if isinstance(value, _Ratio):
        above, below = value.above, value.below
        return at_least_zero(above if below.is_sum_of_squares else above * below)
    first, second = _not_negative(value.first), _not_negative(value.second)
    if isinstance(value.rule, str):
        return joined("or" if value.rule == "max" else "and", [first, second])
    cases = [value.rule, first], [negated(value.rule), second]
    return joined("or", (joined("and", case) for case in cases))


def _compared(left: Quantity, relation: str, right: Quantity) -> Signs:
    lead = _sum(_value(left), _minus(_value(right)))
    ways = {"≥": [lead], "<": [lead], "≤": [_minus(lead)], ">": [_minus(lead)]}
    closed = joined("and", map(_not_negative, ways.get(relation, [lead, _minus(lead)])))
    return negated(closed) if relation in "<>≠" else closed


def _signs(condition: Condition, may_be_zero: Callable[[Quantity], bool]) -> Signs:
    if isinstance(condition, ComparisonChain):
        sides = condition.sides
        divisors = filter(may_be_zero, divisors_in(*sides))
        defined = [_compared(divisor, "≠", Fraction(0)) for divisor in divisors]
        formula = joined("and", [*defined, *map(_compared, sides, condition.relations, sides[1:])])
    else:
        formula = joined(condition.word, (_signs(part, may_be_zero) for part in condition.parts))
    require(sum(1 for _ in leaves(formula)), limits.COMPARISONS, _CASES)
    return formula


@dataclass(frozen=True)
class SignForm:
    condition: Signs
    where: Signs


@lru_cache(maxsize=32)
def sign_form(family: TypedFamily) -> SignForm:
    """Raises InputError if it is too long when written out."""
    ruled_out = family.where.parts if isinstance(family.where, Joined) else (family.where,)
    if isinstance(family.where, Joined) and family.where.word != "and":
        ruled_out = ()

    def may_be_zero(divisor: Quantity) -> bool:
        return (
            not names_in(divisor)
            or ComparisonChain((divisor, Fraction(0)), ("≠",)) not in ruled_out
        )

    return SignForm(_signs(family.condition, may_be_zero), _signs(family.where, lambda _: True))
