"""Reads a bound such as `eps = sqrt((8/m)*ln(4*(2m)^d/delta))`, and the names that it uses."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from pactui.errors import InputError
from pactui.notation.arithmetic import Extreme, Value
from pactui.notation.expressions import evaluate
from pactui.notation.number_tokens import Comma, number_tokens
from pactui.notation.text import harmless
from pactui.notation.tokens import Token, located, quoted, require_short
from pactui.theory.precise import EXACT_DIGITS, Real, decimal, precisely

SIGNS = {"m": "m", "eps": "ε", "delta": "δ"}
UNKNOWN_OF = {sign: name for name, sign in SIGNS.items()}
OF_THE_CLASS = ("d", "H", "n", "k")
EULER = evaluate("e", {}, Comma.EITHER)

_SPELLINGS = {
    "ε": re.compile(r"(?<![A-Za-z])\\?(?:(?:var)?epsilon|eps)(?![A-Za-z])|ϵ"),
    "δ": re.compile(r"(?<![A-Za-z])\\?delta(?![A-Za-z])"),
    "(H)": re.compile(r"\|\s*H\s*\|"),
}
_OPENING = re.compile(r"[\s$]*([mεδ])\s*([<>]=?|[=≤≥]|\\[gl]eq?)")
_CLOSING = re.compile(r"([<>]=?|[=≤≥]|\\[gl]eq?)\s*([mεδ])[\s$]*\Z")
_FUNCTION = re.compile(r"(?:ln|lg|log_?\{?(?:2|10)\}?|log₂|sqrt|exp|ceil|floor)\Z")
_LOOSE_SPACE = re.compile(r"(?<=[εδ)]) (?=[)^²!,}])| (?=[*/])|(?<=[*/]) ")
_LET = re.compile(r"\s*([A-Za-zα-ω]+(?:_?[0-9]+)?)\s*=")
_ORDINARY_LN = 9_000


@dataclass(frozen=True)
class TypedBound:
    """It is met when `subject` is at least the right side, whichever sign was typed."""

    text: str
    subject: str
    """m, ε or δ."""
    strict: bool
    right: str
    start: int
    """Where the right side starts in the text."""
    uses: tuple[Token, ...]

    @property
    def names(self) -> frozenset[str]:
        return frozenset({self.subject, *(use.value for use in self.uses)} - {"e"})

    @property
    def on_both_sides(self) -> bool:
        return any(use.value == self.subject for use in self.uses)

    def written(self, numbers: Mapping[str, str] | None = None) -> str:
        """As it was understood, with numbers put in for some names."""
        numbers, right = numbers or {}, self.right
        for use in reversed(self.uses):
            if use.value in numbers:
                before, after = right[: use.start].rstrip(), right[use.end :].lstrip()
                if _FUNCTION.search(before):
                    gap = " "
                elif before.endswith(("+", "-", "−")):
                    gap = right[len(before) : use.start][:1]
                else:
                    gap = _times(before[-1:], ")]}")
                right = f"{before}{gap}{numbers[use.value]}"
                right += f"{_times(after[:1], '([{')}{after}"
        right = _LOOSE_SPACE.sub("", " ".join(harmless(right).split()))
        relation = ">" if self.strict else "≥" if self.subject == "m" else "="
        return f"{numbers.get(self.subject, self.subject)} {relation} {right.strip('$ ')}"


def _times(neighbour: str, brackets: str) -> str:
    """A number beside a name or a bracket needs the sign that a letter could do without."""
    if neighbour.isalnum() or (neighbour and neighbour in brackets):
        return "·"
    return " " if neighbour and neighbour in "+-−" else ""


def _with_signs(text: str) -> str:
    """Of the same length, so that a fault is shown in the right place."""
    for sign, spelling in _SPELLINGS.items():
        for found in spelling.finditer(text):
            text = text[: found.start()] + sign.ljust(len(found[0])) + text[found.end() :]
    return text


@lru_cache(maxsize=32)
def read_bound(text: str, own_names: tuple[str, ...] = ()) -> TypedBound:
    require_short(text)
    signed = _with_signs(text)
    if opening := _OPENING.match(signed):
        start = opening.end()
        subject, strict, right = opening[1], opening[2] == ">", signed[start:]
    elif closing := _CLOSING.search(signed):
        start = 0
        subject, strict, right = closing[2], closing[1] == "<", signed[: closing.start()]
    else:
        raise InputError('Start with "eps =", "m =" or "delta =", as in m = ln(H/delta)/eps.')
    known = [*UNKNOWN_OF, *OF_THE_CLASS, *own_names, "e"]
    with located(text, start):
        tokens = list(number_tokens(right, dict.fromkeys(known), Comma.EITHER))
    uses = tuple(token for token in tokens if token.kind == "variable")
    return TypedBound(text, subject, strict, right, start, uses)


def read_lets(lets: Sequence[str]) -> dict[str, Value]:
    """Each is NAME=VALUE."""
    values = {}
    for text in lets:
        found = _LET.match(_with_signs(text))
        if found is None:
            raise InputError(f"write a name and its value, as c=8, not {quoted(text)}.")
        if found[1] in UNKNOWN_OF:
            raise InputError(f"{found[1]} has its own flag and field. Give it there.")
        with located(text, found.end()):
            values[found[1]] = evaluate(text[found.end() :], {}, Comma.EITHER)
    return values


def from_ln(ln_value: Real) -> Value:
    """A class's size is held as its logarithm, and is a whole number again here if it was one."""
    with precisely():
        power = decimal(ln_value)
        if abs(power) > _ORDINARY_LN:
            return Extreme(1, power)
        value = power.exp()
        whole = value.to_integral_value()
        near = abs(value - whole) < value * Decimal(10) ** -(EXACT_DIGITS + 30)
        return Fraction(whole if near else value)
