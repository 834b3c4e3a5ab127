"""Writes a family, its polynomials and its witnesses. A printed family reads back."""

from fractions import Fraction
from itertools import groupby

from pactui.notation.numbers import print_number, show_number
from pactui.theory.families.family import (
    ALWAYS,
    Calculation,
    ComparisonChain,
    Condition,
    Quantity,
    Raised,
    TypedFamily,
)
from pactui.theory.families.polynomials import Polynomial
from pactui.theory.families.roots import Root
from pactui.theory.families.witnesses import Witness

_SUM, _PRODUCT, _POWER, _ATOM = range(4)


def _quantity(quantity: Quantity, least: int = _SUM) -> str:
    text, binding = _written(quantity)
    return text if binding >= least else f"({text})"


def _written(quantity: Quantity) -> tuple[str, int]:
    match quantity:
        case str():
            return quantity, _ATOM
        case Raised(base, exponent):
            return f"{_quantity(base, _ATOM)}^{exponent}", _POWER
        case Calculation("+", (first, *rest)):
            return _quantity(first) + "".join(map(_added, rest)), _SUM
        case Calculation("*", (first, *rest)):
            is_negative = isinstance(first, Calculation) and first.sign == "-"
            lead = _quantity(
                first, _SUM if is_negative or isinstance(first, Fraction) else _PRODUCT
            )
            return lead + "".join(map(_multiplied, rest)), _SUM if lead[0] == "-" else _PRODUCT
        case Calculation("-", (operand,)):
            return f"-{_quantity(operand, _PRODUCT)}", _SUM
        case Calculation("/", (operand,)):
            return f"1/{_quantity(operand, _POWER)}", _PRODUCT
        case Calculation(function, operands):
            return f"{function}({', '.join(map(_quantity, operands))})", _ATOM
    text = print_number(quantity)
    return text, _SUM if quantity < 0 else _PRODUCT if "/" in text else _ATOM


def _added(term: Quantity) -> str:
    if isinstance(term, Calculation) and term.sign == "-":
        return f" - {_quantity(term.operands[0], _PRODUCT)}"
    if isinstance(term, Fraction) and term < 0:
        return f" - {print_number(-term)}"
    return f" + {_quantity(term, _PRODUCT)}"


def _multiplied(factor: Quantity) -> str:
    if isinstance(factor, Calculation) and factor.sign == "/":
        return f"/{_quantity(factor.operands[0], _POWER)}"
    return f"·{_quantity(factor, _POWER)}"


def print_condition(condition: Condition, bracketed: bool = False) -> str:
    if isinstance(condition, ComparisonChain):
        first, *rest = map(_quantity, condition.sides)
        links = zip(condition.relations, rest, strict=True)
        return first + "".join(f" {relation} {side}" for relation, side in links)
    if condition.word == "not":
        return f"not ({print_condition(condition.parts[0])})"
    if len(condition.parts) == 1:
        return print_condition(condition.parts[0], bracketed)
    text = f" {condition.word} ".join(print_condition(part, True) for part in condition.parts)
    return f"({text})" if bracketed else text


def print_family(family: TypedFamily) -> str:
    text = print_condition(family.condition)
    if family.where != ALWAYS:
        text += f" where {print_condition(family.where)}"
    ranges = [
        f"{', '.join(name for name, _ in group)} in {span.start}..{span.stop - 1}"
        for span, group in groupby(family.whole, key=lambda item: item[1])
    ]
    return f"{text} for {', '.join(ranges)}" if ranges else text


def print_polynomial(polynomial: Polynomial) -> str:
    text = ""
    for monomial, each in polynomial.terms:
        powers = ((name, len(list(repeats))) for name, repeats in groupby(monomial))
        factors = [name if power == 1 else f"{name}^{power}" for name, power in powers]
        number = [] if factors and abs(each) == 1 else [print_number(abs(each))]
        sign = (" - " if each < 0 else " + ") if text else "-" if each < 0 else ""
        text += sign + "·".join(number + factors)
    return text or "0"


def print_value(value: Fraction | Root) -> str:
    if isinstance(value, Fraction):
        return print_number(value)
    match value.coefficients:
        case (constant, 0, leading):
            square = print_number(Fraction(-constant, leading))
            return f"{'-' if value.high < 0 else ''}√{f'({square})' if '/' in square else square}"
    terms = ((("t",) * power, Fraction(each)) for power, each in enumerate(value.coefficients))
    near = show_number(float(value), 8)
    return f"the root of {print_polynomial(Polynomial.of(terms))} near {near}"


def print_witness(witness: Witness) -> str:
    values = (f"{name} = {print_value(value)}" for name, value in witness.items())
    return ", ".join(values) or "the one member"
