"""The grammar of arithmetic, evaluated as it is read."""

from collections.abc import Callable, Mapping
from decimal import localcontext
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from pactui.notation.arithmetic import Calculator, Extreme, Value
from pactui.notation.number_tokens import Comma, number_tokens
from pactui.notation.tokens import CLOSERS, Cursor, Token, located, require_short
from pactui.theory.precise import WIDE

Variables = Mapping[str, int | Value]
V = TypeVar("V")

_SIDE_BY_SIDE = ("variable", "function", "pair", "e", "pi", *CLOSERS)
_BASES = {"ln": None, "log2": 2, "log10": 10}


class Arithmetic(Protocol[V]):
    """The operations of the grammar, on some kind of number."""

    def scientific(self, mantissa: str, exponent: str) -> V: ...
    def pi(self) -> V: ...
    def negate(self, x: V) -> V: ...
    def add(self, a: V, b: V) -> V: ...
    def multiply(self, a: V, b: V) -> V: ...
    def divide(self, a: V, b: V) -> V: ...
    def power(self, base: V, exponent: V) -> V: ...
    def exp(self, x: V) -> V: ...
    def logarithm(self, x: V, base: int | None = None) -> V: ...
    def whole(self, x: V, upwards: bool) -> V: ...
    def larger(self, a: V, b: V) -> V: ...
    def factorial(self, x: V) -> V: ...
    def gcd(self, a: V, b: V) -> V: ...
    def modulo(self, a: V, n: V) -> V: ...
    def choose(self, top: V, bottom: V) -> V: ...


def evaluate(text: str, variables: Variables, comma: Comma) -> Value:
    calculator = Calculator()
    values = {name: x if isinstance(x, Extreme) else Fraction(x) for name, x in variables.items()}
    with localcontext(WIDE):
        return calculator.rounded(calculate(text, values, comma, calculator))


def calculate(text: str, variables: Mapping[str, V], comma: Comma, calculator: Arithmetic[V]) -> V:
    require_short(text)
    parser = _Parser(text, variables, comma, calculator)
    value = parser.sum()
    parser.refuse_comma()
    parser.finish()
    return value


class _Parser(Cursor, Generic[V]):
    def __init__(
        self, text: str, variables: Mapping[str, V], comma: Comma, calculator: Arithmetic[V]
    ) -> None:
        super().__init__(text, number_tokens(text, variables, comma))
        self.variables, self.calculator = variables, calculator

    def sum(self) -> V:
        """With what binds more loosely still: a mod n, and LaTeX's {n \\choose k}."""
        left = self._terms()
        if (operator := self.accept("mod", "over")) is None:
            return left
        right = self._terms()
        operation = self.calculator.modulo if operator.kind == "mod" else self.calculator.choose
        with located(self.text, operator.start):
            return operation(left, right)

    def _terms(self) -> V:
        total = self._product()
        while sign := self.accept("+", "-"):
            term = self._product()
            with located(self.text, sign.start):
                total = self.calculator.add(
                    total, term if sign.kind == "+" else self.calculator.negate(term)
                )
        return total

    def refuse_comma(self) -> None:
        if self.next.kind == ",":
            raise self.fault("A comma separates here, and one number is wanted. Leave it out.")

    def _product(self) -> V:
        product, divided = self._factor(), False
        while self.next.kind in ("*", "/", *_SIDE_BY_SIDE) or self._power_follows():
            operator = self.accept("*", "/") or self.next
            if divided and operator.kind not in ("*", "/"):
                raise self.fault("a/bc is ambiguous: write a/(bc) or (a/b)c.")
            divided = operator.kind == "/"
            operation = self.calculator.divide if divided else self.calculator.multiply
            factor = self._factor()
            with located(self.text, operator.start):
                product = operation(product, factor)
        return product

    def _power_follows(self) -> bool:
        """As in C(n, k) 2^k, where the number can only be a factor."""
        before = self.previous.kind if self.previous else ""
        power = (self.next.kind, self.after_next.kind) == ("number", "^")
        return power and (before in CLOSERS.values() or (before == "variable" and bool(self.gap())))

    def _factor(self, in_exponent: bool = False) -> V:
        negative = False
        while sign := self.accept("+", "-"):
            negative ^= sign.kind == "-"
        value = self._suffixed(self._atom(), in_exponent)
        if not in_exponent and (operator := self.accept("choose")):
            bottom = self._atom()
            with located(self.text, operator.start):
                value = self.calculator.choose(value, bottom)
        elif operator := self.accept("^"):
            bracketed = self.next.kind in CLOSERS
            with self.nested(operator):
                exponent = self._factor(in_exponent=True)
            if not bracketed and self.next.kind == "variable" and not self.gap():
                raise self.fault("a^bc is ambiguous: write a^(bc) or (a^b)c.")
            with located(self.text, operator.start):
                value = self.calculator.power(value, exponent)
        return self.calculator.negate(value) if negative else value

    def _suffixed(self, value: V, in_exponent: bool) -> V:
        while suffix := self.accept("!", "%", "raised"):
            if suffix.kind == "!" and self.next.kind == "!":
                raise self.fault("a!! is ambiguous: write (a!)! for a factorial taken twice.")
            if (suffix.kind == "!" and in_exponent) or (suffix.value and self.next.kind == "!"):
                raise self.fault("a^b! is ambiguous: write a^(b!) or (a^b)!.", suffix)
            with located(self.text, suffix.start):
                if suffix.kind == "!":
                    value = self.calculator.factorial(value)
                elif suffix.kind == "%":
                    value = self.calculator.divide(value, self.calculator.scientific("100", "0"))
                else:
                    exponent = self.calculator.scientific(suffix.value, "0")
                    value = self.calculator.power(value, exponent)
        return value

    def _atom(self) -> V:
        token = self.accept("number", *_SIDE_BY_SIDE)
        if token is None:
            raise self.expected("a number")
        if token.kind == "pair":
            return self._pair(token)
        if token.kind == "function" and self.next.kind not in CLOSERS:
            return self._bare_call(token)
        if token.kind == "function" or token.kind in CLOSERS:
            opener = self.take() if token.kind == "function" else token
            with self.nested(opener):
                value = self.sum()
            self.refuse_comma()
            self.close(opener)
            return value if opener is token else self._apply(token, value)
        if token.kind == "number":
            with located(self.text, token.start):
                return self.calculator.scientific(*token.value.split())
        if token.kind == "variable":
            return self.variables[token.value]
        if token.kind == "pi":
            return self.calculator.pi()
        return self.calculator.exp(self.calculator.scientific("1", "0"))

    def _bare_call(self, function: Token) -> V:
        with self.nested(function):
            argument = self._factor()
        if self.next.kind == "variable":
            raise self.fault(f"Put brackets round what {self.spelling(function)} applies to.")
        return self._apply(function, argument)

    def _pair(self, function: Token) -> V:
        """C(a, b), or LaTeX's {a}{b}."""
        opener = self.take()
        with self.nested(opener):
            first = self.sum()
            if not (self.accept(",") or (self.accept("}") and self.accept("{"))):
                raise self.expected("a second number, as in C(10,3)")
            second = self.sum()
        self.close(opener)
        negate, larger = self.calculator.negate, self.calculator.larger
        operations: dict[str, Callable[[V, V], V]] = {
            "choose": self.calculator.choose,
            "divide": self.calculator.divide,
            "gcd": self.calculator.gcd,
            "max": larger,
            "min": lambda a, b: negate(larger(negate(a), negate(b))),
        }
        with located(self.text, function.start):
            return operations[function.value](first, second)

    def _apply(self, function: Token, x: V) -> V:
        with located(self.text, function.start):
            if function.value in _BASES:
                return self.calculator.logarithm(x, _BASES[function.value])
            if function.value.startswith("log"):
                base = self.calculator.scientific(function.value.removeprefix("log"), "0")
                return self.calculator.divide(*map(self.calculator.logarithm, (x, base)))
            if function.value == "factorial":
                return self.calculator.factorial(x)
            if function.value == "sqrt":
                return self.calculator.power(x, self.calculator.scientific("0.5", "0"))
            if function.value == "exp":
                return self.calculator.exp(x)
            return self.calculator.whole(x, upwards=function.value == "ceil")
