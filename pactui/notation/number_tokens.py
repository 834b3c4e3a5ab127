"""Splits an arithmetic expression into tokens, settling what each comma means."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto

from pactui.errors import InputError
from pactui.notation.tokens import CLOSERS, Token, quoted


class Comma(Enum):
    """What a comma outside brackets marks."""

    DECIMAL = auto()
    THOUSANDS = auto()
    EITHER = auto()


_SYMBOLS = {
    **{symbol: symbol for symbol in "+-*/^!%,()[]{}"},
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("×·⋅∗", "*"),
    "÷": "/",
    "**": "^",
    "\\%": "%",
    "\\cdot": "*",
    "\\times": "*",
}
_FUNCTIONS = {
    **{name: name for name in ("ln", "log2", "log10", "sqrt", "ceil", "floor", "exp")},
    "lg": "log2",
    "√": "sqrt",
}
_OF_TWO = {"c": "choose", "binom": "choose", "frac": "divide", "dfrac": "divide"}
_CONSTANTS = {"e": "e", "pi": "pi", "π": "pi"}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")

_PATTERN = re.compile(
    r"""(?P<space>[\s$]+ | \\left | \\right | \\[,;!\ ])
      | (?P<number>[0-9] | \.[0-9])
      | (?P<raised>[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)
      | (?P<symbol>\*\* | \\% | \\cdot | \\times | [-+*/^!%,()\[\]{}−–×·⋅∗÷])
      | \\?(?P<log>(?i:log) (?: _?(?:2|10)(?![0-9]) | _\{(?:2|10)\} | ₂ | ₁₀ ))
      | \\?(?P<word>[A-Za-zα-ω]+ | √)""",
    re.VERBOSE,
)
_EXPONENT = r"(?:[eE]([-+−]?[0-9]+))?"
_PLAIN_NUMBER = re.compile(r"([0-9]*\.[0-9]+|[0-9]+\.?)" + _EXPONENT)
_COMMA_NUMBER = re.compile(r"([0-9]+(?:,[0-9]+)+(?:\.[0-9]+)?)" + _EXPONENT)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


def number_tokens(text: str, variables: Collection[str], comma: Comma) -> Iterator[Token]:
    position = brackets = 0
    while position < len(text):
        found = _PATTERN.match(text, position)
        if found is None:
            message = f"{quoted(text[position])} has no meaning in a number."
            raise InputError(message, text, position)
        end = found.end()
        if found["number"]:
            token = _number(text, position, None if brackets > 0 else comma)
            end = token.end
            yield token
        elif found["raised"]:
            yield Token("raised", position, end, found[0].translate(_RAISED))
        elif found["symbol"]:
            brackets += (found[0] in CLOSERS) - (found[0] in CLOSERS.values())
            yield Token(_SYMBOLS[found[0]], position, end)
        elif found["log"]:
            yield Token("function", position, end, "log2" if {*found[0]} & {*"2₂"} else "log10")
        elif found["word"]:
            yield from _words(text, found, variables)
        position = end


def _number(text: str, start: int, comma: Comma | None) -> Token:
    """The value is the mantissa and the exponent, with a space between."""
    found = (comma and _COMMA_NUMBER.match(text, start)) or _PLAIN_NUMBER.match(text, start)
    assert found is not None
    digits = found[1]
    if comma is not Comma.DECIMAL and _GROUPED.fullmatch(digits):
        digits = digits.replace(",", "")
    elif "," in digits:
        where = start + digits.index(",")
        if comma is Comma.THOUSANDS:
            raise InputError("A comma in a count marks thousands, as in 460,000.", text, where)
        digits = digits.replace(",", ".")
        if digits.count(".") > 1:
            raise InputError("A comma here is a decimal mark; there can be one.", text, where)
    exponent = (found[2] or "0").replace("−", "-")
    return Token("number", start, found.end(), f"{digits} {exponent}")


def _words(text: str, found: re.Match[str], variables: Collection[str]) -> Iterator[Token]:
    word, (start, end) = found["word"], found.span()
    name = word.lower()
    is_call = text[end:].lstrip().startswith(tuple(CLOSERS))
    if word in variables:
        yield Token("variable", start, end, word)
    elif name in _FUNCTIONS:
        yield Token("function", start, end, _FUNCTIONS[name])
    elif name in _OF_TWO and is_call:
        yield Token("pair", start, end, _OF_TWO[name])
    elif name in _CONSTANTS:
        yield Token(_CONSTANTS[name], start, end)
    elif name == "log":
        raise InputError("A bare log is ambiguous: write ln, log2 or log10.", text, start)
    elif all(letter in variables for letter in word):
        for i, letter in enumerate(word, found.start("word")):
            yield Token("variable", i, i + 1, letter)
    else:
        known = f" You can use {', '.join(variables)}." if variables else ""
        problem = "has no value here" if len(word) == 1 else "is not a number or a known function"
        raise InputError(f"{quoted(word)} {problem}.{known}", text, start)
