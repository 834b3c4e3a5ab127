"""The grammar of arithmetic, evaluated as it is read."""

from collections.abc import Mapping
from decimal import localcontext
from fractions import Fraction

from pactui.notation.arithmetic import Calculator, Value, negate
from pactui.notation.number_tokens import Comma, number_tokens
from pactui.notation.tokens import CLOSERS, Cursor, Token, located, require_short
from pactui.theory.precise import WIDE

Variables = Mapping[str, int | Fraction]

_SIDE_BY_SIDE = ("variable", "function", "pair", "e", "pi", *CLOSERS)
_BASES = {"ln": None, "log2": 2, "log10": 10}
_OF_TWO = {"choose": Calculator.choose, "divide": Calculator.divide, "gcd": Calculator.gcd}


def evaluate(text: str, variables: Variables, comma: Comma) -> Value:
    require_short(text)
    parser = _Parser(text, variables, comma)
    with localcontext(WIDE):
        value = parser.sum()
        parser.refuse_comma()
        parser.finish()
        return parser.calculator.rounded(value)


class _Parser(Cursor):
    def __init__(self, text: str, variables: Variables, comma: Comma) -> None:
        super().__init__(text, number_tokens(text, variables, comma))
        self.variables = variables
        self.calculator = Calculator()

    def sum(self) -> Value:
        """With what binds more loosely still: a mod n, and LaTeX's {n \\choose k}."""
        left = self._terms()
        if (operator := self.accept("mod", "over")) is None:
            return left
        right = self._terms()
        operation = self.calculator.modulo if operator.kind == "mod" else self.calculator.choose
        with located(self.text, operator.start):
            return operation(left, right)

    def _terms(self) -> Value:
        total = self._product()
        while sign := self.accept("+", "-"):
            term = self._product()
            with located(self.text, sign.start):
                total = self.calculator.add(total, term if sign.kind == "+" else negate(term))
        return total

    def refuse_comma(self) -> None:
        if self.next.kind == ",":
            raise self.fault("A comma separates here, and one number is wanted. Leave it out.")

    def _product(self) -> Value:
        product, divided = self._factor(), False
        while self.next.kind in ("*", "/", *_SIDE_BY_SIDE):
            operator = self.accept("*", "/") or self.next
            if divided and operator.kind in _SIDE_BY_SIDE:
                raise self.fault("a/bc is ambiguous: write a/(bc) or (a/b)c.")
            divided = operator.kind == "/"
            operation = self.calculator.divide if divided else self.calculator.multiply
            factor = self._factor()
            with located(self.text, operator.start):
                product = operation(product, factor)
        return product

    def _factor(self, in_exponent: bool = False) -> Value:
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
        return negate(value) if negative else value

    def _suffixed(self, value: Value, in_exponent: bool) -> Value:
        while suffix := self.accept("!", "%", "raised"):
            if suffix.kind == "!" and self.next.kind == "!":
                raise self.fault("a!! is ambiguous: write (a!)! for a factorial taken twice.")
            if (suffix.kind == "!" and in_exponent) or (suffix.value and self.next.kind == "!"):
                raise self.fault("a^b! is ambiguous: write a^(b!) or (a^b)!.", suffix)
            with located(self.text, suffix.start):
                if suffix.kind == "!":
                    value = self.calculator.factorial(value)
                elif suffix.kind == "%":
                    value = self.calculator.divide(value, Fraction(100))
                else:
                    exponent = self.calculator.scientific(suffix.value, "0")
                    value = self.calculator.power(value, exponent)
        return value

    def _atom(self) -> Value:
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
            return Fraction(self.variables[token.value])
        return self.calculator.pi() if token.kind == "pi" else self.calculator.exp(Fraction(1))

    def _bare_call(self, function: Token) -> Value:
        with self.nested(function):
            argument = self._factor()
        if self.next.kind == "variable":
            raise self.fault(f"Put brackets round what {self.spelling(function)} applies to.")
        return self._apply(function, argument)

    def _pair(self, function: Token) -> Value:
        """C(a, b), or LaTeX's {a}{b}."""
        opener = self.take()
        with self.nested(opener):
            first = self.sum()
            if not (self.accept(",") or (self.accept("}") and self.accept("{"))):
                raise self.expected("a second number, as in C(10,3)")
            second = self.sum()
        self.close(opener)
        with located(self.text, function.start):
            return _OF_TWO[function.value](self.calculator, first, second)

    def _apply(self, function: Token, x: Value) -> Value:
        with located(self.text, function.start):
            if function.value in _BASES:
                return self.calculator.logarithm(x, _BASES[function.value])
            if function.value == "sqrt":
                return self.calculator.power(x, Fraction(1, 2))
            if function.value == "exp":
                return self.calculator.exp(x)
            return self.calculator.whole(x, upwards=function.value == "ceil")
