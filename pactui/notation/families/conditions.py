"""Reads conditions and the quantities in them. A bracket may hold either, so one parser does."""

from fractions import Fraction

from pactui.notation.families.names import looks_like_coordinate
from pactui.notation.families.tokens import (
    CLOSE_BAR,
    NAME,
    NUMBER,
    OPEN_BAR,
    RELATION_KINDS,
    outside,
)
from pactui.notation.tokens import CLOSERS, Cursor, Token, quoted
from pactui.theory.families import limits
from pactui.theory.families.family import (
    Calculation,
    ComparisonChain,
    Condition,
    Joined,
    Quantity,
    Raised,
    names_in,
    value_of,
)

_Part = Quantity | Condition

_OR, _XOR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _POWER = range(8)
_FUNCTIONS = ("abs", "min", "max")
_FACTOR_STARTS = (NAME, NUMBER, OPEN_BAR, "frac", *_FUNCTIONS, *CLOSERS)
_BINDING = {
    "or": _OR,
    "xor": _XOR,
    "and": _AND,
    **dict.fromkeys((*RELATION_KINDS, "in"), _COMPARISON),
    **dict.fromkeys("+-", _SUM),
    **dict.fromkeys(("*", "/", *_FACTOR_STARTS), _PRODUCT),
    "^": _POWER,
}


def _degree(quantity: Quantity) -> int:
    match quantity:
        case Raised(base, exponent):
            return max(1, _degree(base)) * exponent if names_in(base) else 0
        case Calculation(sign, operands):
            degrees = [_degree(each) for each in operands]
            return sum(degrees) if sign == "*" else max(degrees)
    return 1 if isinstance(quantity, str) else 0


class ConditionReader(Cursor):
    def condition(self) -> Condition:
        start = self.next
        return self._as_condition(self._part(_OR), start)

    def constraints(self) -> list[Condition]:
        """Conditions with commas between them. `a, b > 0` says it of both."""
        found: list[Condition] = []
        waiting: list[Quantity] = []
        while True:
            start, part = self.next, self._part(_OR)
            if isinstance(part, str) and self.accept(","):
                waiting.append(part)
                continue
            condition = self._as_condition(part, start)
            is_and = isinstance(condition, Joined) and condition.word == "and"
            parts = list(condition.parts) if isinstance(condition, Joined) and is_and else []
            first, *rest = parts or [condition]
            if waiting and isinstance(first, ComparisonChain):
                found += [
                    ComparisonChain((name, *first.sides[1:]), first.relations) for name in waiting
                ]
            elif waiting:
                raise self.fault("Give each parameter a condition of its own.", start)
            found, waiting = [*found, first, *rest], []
            if not self.accept(",") or self.next.kind in ("for", "where"):
                return found

    def number(self, token: Token) -> Fraction:
        if len(token.value) > 2 * limits.DIGITS:
            raise self._too_long(token)
        return self._short(Fraction(token.value), token)

    def _too_long(self, token: Token) -> Exception:
        return self.fault(f"That number is too long; the limit is {limits.DIGITS} digits.", token)

    def _short(self, value: Fraction, token: Token) -> Fraction:
        if max(abs(value.numerator), value.denominator) > 10**limits.DIGITS:
            raise self._too_long(token)
        return value

    def _since(self, start: Token) -> str:
        return quoted(self.text[start.start : (self.previous or start).end])

    def _as_condition(self, part: _Part, start: Token) -> Condition:
        if isinstance(part, ComparisonChain | Joined):
            return part
        raise self.fault(
            f"{self._since(start)} is a number, not a condition. Compare it, as in x - a >= 0.",
            start,
        )

    def _as_quantity(self, part: _Part, start: Token) -> Quantity:
        if isinstance(part, ComparisonChain | Joined):
            raise self.fault(
                f"{self._since(start)} is a condition, not a number. "
                "Join conditions with and, or, xor.",
                start,
            )
        return part

    def _quantity(self, binding: int = _SUM) -> Quantity:
        start = self.next
        return self._as_quantity(self._part(binding), start)

    def _made(self, quantity: Calculation | Raised, start: Token) -> Quantity:
        """Held to the limits as it is built, and worked out if it has no names."""
        if (degree := _degree(quantity)) > limits.DEGREE:
            message = f"{self._since(start)} has degree {degree:,}; the limit is {limits.DEGREE}."
            raise self.fault(message, start)
        if names_in(quantity):
            return quantity
        try:
            return self._short(value_of(quantity, {}), start)
        except ZeroDivisionError:
            raise self.fault("That divides by zero.", start) from None

    def _part(self, least: int) -> _Part:
        """Everything that binds at least as tightly as `least`."""
        start = self.next
        with self.nested(start):
            part = self._operand()
            while (binding := _BINDING.get(self.next.kind, -1)) >= least:
                if binding <= _AND:
                    word, parts = self.next.kind, [self._as_condition(part, start)]
                    while self.accept(word):
                        following = self.next
                        parts.append(self._as_condition(self._part(binding + 1), following))
                    part = Joined(word, tuple(parts))
                elif binding == _COMPARISON:
                    part = self._comparison(self._as_quantity(part, start))
                elif binding == _POWER:
                    part = self._power(self._as_quantity(part, start), start)
                else:
                    part = self._series(self._as_quantity(part, start), binding, start)
        return part

    def _series(self, first: Quantity, binding: int, start: Token) -> Quantity:
        operands = [first]
        while _BINDING.get(self.next.kind) == binding:
            sign = self.accept("+", "-", "*", "/")
            if not sign and self.next.kind == NUMBER:
                raise self.expected("an operator")
            operand = self._quantity(binding + 1)
            if sign and sign.kind in "-/":
                operand = self._made(Calculation(sign.kind, (operand,)), sign)
            operands.append(operand)
            touches = (
                self.next.kind in _FACTOR_STARTS and self.next.kind != NUMBER and not self.gap()
            )
            if sign and sign.kind == "/" and touches:
                raise self.fault("That is ambiguous: write x/(2a), or (x/2)·a.", sign)
        return self._made(Calculation("+" if binding == _SUM else "*", tuple(operands)), start)

    def _power(self, base: Quantity, start: Token) -> Quantity:
        self.take()
        exponent = self._quantity(_POWER)
        if not isinstance(exponent, Fraction) or exponent.denominator != 1:
            raise self.fault(
                f"{self._since(start)} is outside the notation: a power must be a whole number.",
                start,
            )
        if isinstance(base, Fraction) and abs(exponent) > 4 * limits.DIGITS:
            raise self._too_long(start)
        power = self._made(Raised(base, abs(int(exponent))), start)
        return power if exponent >= 0 else self._made(Calculation("/", (power,)), start)

    def _comparison(self, first: Quantity) -> Condition:
        if self.accept("in"):
            return self._membership(first)
        sides, relations = [first], []
        while relation := self.accept(*RELATION_KINDS):
            relations.append(relation.kind)
            sides.append(self._quantity())
        return ComparisonChain(tuple(sides), tuple(relations))

    def _membership(self, element: Quantity) -> Condition:
        """x in [a, b), or s in {-1, 1}."""
        advice = "After 'in' comes [a, b] or {-1, 1}. A range such as 1..6 goes under 'for'."
        opener = self.accept(*CLOSERS)
        if not opener:
            raise self.fault(advice)
        items = self._quantities()
        if opener.kind == "{" and self.accept("}"):
            return Joined("or", tuple(ComparisonChain((element, item), ("=",)) for item in items))
        closer = self.accept(")", "]")
        if not closer or len(items) != 2 or opener.kind == "{":
            raise self.fault(advice, opener)
        relations = tuple("≤" if end.kind in "[]" else "<" for end in (opener, closer))
        return ComparisonChain((items[0], element, items[1]), relations)

    def _quantities(self) -> list[Quantity]:
        items = [self._quantity()]
        while self.accept(","):
            items.append(self._quantity())
        return items

    def _operand(self) -> _Part:
        if self.next.kind not in (*_FACTOR_STARTS, "+", "-", "not"):
            raise self.expected("a number, a name or a bracket")
        after_power = self.previous is not None and self.previous.kind == "^"
        token = self.take()
        match token.kind:
            case "not":
                start = self.next
                return Joined("not", (self._as_condition(self._part(_NOT), start),))
            case "+":
                return self._quantity(_POWER)
            case "-":
                return self._made(Calculation("-", (self._quantity(_POWER),)), token)
            case "frac":
                above, below = self._braced(), self._braced()
                divisor = self._made(Calculation("/", (below,)), token)
                return self._made(Calculation("*", (above, divisor)), token)
        if token.kind == NUMBER:
            return self.number(token)
        if token.kind == NAME:
            return token.value if after_power else self._named(token)
        if token.kind in _FUNCTIONS:
            return self._call(token)
        if token.kind == OPEN_BAR:
            inner = self._quantity()
            if not self.accept(CLOSE_BAR):
                raise self.fault("This '|' is never closed.", token)
            return self._made(Calculation("abs", (inner,)), token)
        part = self._part(_OR)
        self.close(token)
        return part

    def _named(self, token: Token) -> str:
        """a(x - b) is a product, but relu(x) and f(x) are functions that we do not know."""
        name = token.value
        if self.next.kind == "(" and not self.gap():
            inside = self.text[self.next.end :].replace(",", ")").partition(")")[0].strip()
            is_word = len(name) > 2 and name.isalpha()
            if is_word or (name in "fghp" and looks_like_coordinate(inside)):
                raise outside(name, self.text, token.start)
        return name

    def _braced(self) -> Quantity:
        opener = self.accept("{")
        if not opener:
            raise self.expected("'{'")
        inner = self._quantity()
        self.close(opener)
        return inner

    def _call(self, function: Token) -> Quantity:
        opener = self.accept(*CLOSERS)
        if not opener:
            raise self.expected("'('")
        operands = self._quantities()
        self.close(opener)
        if (function.kind == "abs") != (len(operands) == 1):
            takes = "one number" if function.kind == "abs" else "two numbers or more"
            raise self.fault(f"{function.kind} takes {takes}.", function)
        return self._made(Calculation(function.kind, tuple(operands)), function)
