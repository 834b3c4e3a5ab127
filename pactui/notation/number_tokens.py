"""Splits an arithmetic expression into tokens, settling what each comma means."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from unicodedata import normalize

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
    "\\div": "/",
    "⁄": "/",
}
_ROUNDING = {"⌈": "ceil", "⌊": "floor", "\\lceil": "ceil", "\\lfloor": "floor"}
_FUNCTIONS = {
    **{name: name for name in ("ln", "log2", "log10", "sqrt", "ceil", "floor", "exp", "factorial")},
    "lg": "log2",
    "√": "sqrt",
}
_OF_TWO = {
    **dict.fromkeys(("c", "ncr", "comb", "choose", "binomial", "binom", "dbinom"), "choose"),
    **dict.fromkeys(("frac", "dfrac", "tfrac"), "divide"),
    **dict.fromkeys(("gcd", "hcf"), "gcd"),
    "max": "max",
    "min": "min",
}
_BETWEEN = {"choose": "choose", "\\choose": "over", "mod": "mod", "\\bmod": "mod", "\\mod": "mod"}
_CONSTANTS = {"e": "e", "pi": "pi", "π": "pi"}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")

_PATTERN = re.compile(
    r"""(?P<space>[\s$]+ | \\left | \\right | \\[Bb]igg?[lr]? | \\[,;:!\ ] | \\displaystyle)
      | (?P<rounding>[⌈⌊] | \\lceil | \\lfloor)
      | (?P<rounded>[⌉⌋] | \\rceil | \\rfloor)
      | (?P<fraction>[¼-¾⅐-⅞])
      | (?P<choose>(?<=[0-9])\ ?C\ ?(?=[0-9]))
      | (?P<number>[0-9] | \.[0-9])
      | (?P<raised>[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)
      | (?P<symbol>\*\* | \\% | \\cdot | \\times | \\div | [-+*/^!%,()\[\]{}−–×·⋅∗÷⁄])
      | \\?(?i:log)_(?: \{(?P<braced>[0-9]*\.?[0-9]+)\} | (?P<base>0?\.[0-9]+|[3-9](?![0-9])) )
      | \\?(?P<log>(?i:log) (?: _?(?:2|10)(?![0-9]) | _\{e\} | _e | ₂ | ₁₀ ))
      | \\?(?P<word>[A-Za-zα-ω]+ | √)""",
    re.VERBOSE,
)
_EXPONENT = r"(?:\s*[eE]\s*([-+−–]?[0-9]+))?"
# 2e - 1 and 2e(-1) may mean 0.2 or use Euler's number, and so may e-1 with nothing before it.
_UNCLEAR_E = re.compile(r"\s*(?:[eE]\s*(?:[-+−–]\s+[0-9]|[({]\s*[-+−–])|E\s*[\^⁻])")
_LONE_EXPONENT = re.compile(r"\s*[eE][-−–][0-9]+\s*")
_GROUP_MARK = r"(?:[ \u00a0\u2009\u202f_'’]|\\,)"
_SPACED_NUMBER = re.compile(
    rf"([1-9][0-9]{{0,2}}(?:{_GROUP_MARK}[0-9]{{3}})+(?![0-9])(?:\.[0-9]+)?){_EXPONENT}"
)
_NUMBERED = re.compile(r"[A-Za-zα-ω]+_?[0-9]+")
_PLAIN_NUMBER = re.compile(r"([0-9]*\.[0-9]+|[0-9]+\.?)" + _EXPONENT)
_COMMA_NUMBER = re.compile(r"([0-9]+(?:,[0-9]+)+(?:\.[0-9]+)?)" + _EXPONENT)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


def number_tokens(text: str, variables: Collection[str], comma: Comma) -> Iterator[Token]:
    if _LONE_EXPONENT.fullmatch(text):
        raise _unclear_e(text, 0)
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
        elif found["rounding"]:
            yield Token("function", position, end, _ROUNDING[found[0]])
            yield Token("(", position, end)
        elif found["rounded"]:
            yield Token(")", position, end)
        elif found["fraction"]:
            top, bottom = normalize("NFKD", found[0]).split("⁄")
            parts = [("(", ""), ("number", f"{top} 0"), ("/", ""), ("number", f"{bottom} 0")]
            if text[:position].rstrip()[-1:].isdigit():
                raise InputError("Write a mixed number as a sum: 1 + 1/2.", text, position)
            yield from (Token(kind, position, end, value) for kind, value in [*parts, (")", "")])
        elif found["choose"]:
            yield Token("choose", position, end)
        elif found["raised"]:
            yield Token("raised", position, end, found[0].translate(_RAISED))
        elif found["symbol"]:
            brackets += (found[0] in CLOSERS) - (found[0] in CLOSERS.values())
            yield Token(_SYMBOLS[found[0]], position, end)
        elif base := found["braced"] or found["base"]:
            yield Token("function", position, end, f"log{base}")
        elif found["log"]:
            base = "log2" if {*found[0]} & {*"2₂"} else "ln" if "e" in found[0] else "log10"
            yield Token("function", position, end, base)
        elif (name := _NUMBERED.match(text, position)) and name[0] in variables:
            end = name.end()
            yield Token("variable", position, end, name[0])
        elif found["word"]:
            yield from _words(text, found, variables)
        position = end


def _number(text: str, start: int, comma: Comma | None) -> Token:
    """The value is the mantissa and the exponent, with a space between."""
    found = (
        _SPACED_NUMBER.match(text, start)
        or (comma and _COMMA_NUMBER.match(text, start))
        or _PLAIN_NUMBER.match(text, start)
    )
    assert found is not None
    if _UNCLEAR_E.match(text, found.end()):
        raise _unclear_e(text, found.end())
    digits = re.sub(_GROUP_MARK, "", found[1])
    if comma is not Comma.DECIMAL and _GROUPED.fullmatch(digits):
        digits = digits.replace(",", "")
    elif "," in digits:
        where = start + digits.index(",")
        if comma is Comma.THOUSANDS:
            raise InputError("A comma in a count marks thousands, as in 460,000.", text, where)
        digits = digits.replace(",", ".")
        if digits.count(".") > 1:
            raise InputError("A comma here is a decimal mark; there can be one.", text, where)
    exponent = (found[2] or "0").replace("−", "-").replace("–", "-")
    return Token("number", start, found.end(), f"{digits} {exponent}")


def _unclear_e(text: str, position: int) -> InputError:
    question = "Is that e an exponent? Write 1e-2 for 0.01, or 1*e - 2 for Euler's number."
    return InputError(question, text, position)


def _words(text: str, found: re.Match[str], variables: Collection[str]) -> Iterator[Token]:
    word, (start, end) = found["word"], found.span()
    name = word.lower()
    is_call = text[end:].lstrip().startswith(tuple(CLOSERS))
    if word in variables:
        yield Token("variable", start, end, word)
    elif name in _FUNCTIONS:
        yield Token("function", start, end, _FUNCTIONS[name])
    elif found[0].lower() in _BETWEEN and re.search(r"[\w)\]}]\s*\Z", text[:start][-9:]):
        yield Token(_BETWEEN[found[0].lower()], start, end)
    elif name in _OF_TWO and is_call:
        yield Token("pair", start, end, _OF_TWO[name])
    elif name in _CONSTANTS:
        yield Token(_CONSTANTS[name], start, end)
    elif name == "log":
        raise InputError("A bare log is ambiguous: write ln, log2 or log10.", text, start)
    elif name == "sum":
        raise InputError("Write the sum out term by term, or give its total.", text, start)
    elif all(letter in variables for letter in word):
        for i, letter in enumerate(word, found.start("word")):
            yield Token("variable", i, i + 1, letter)
    else:
        known = f" You can use {', '.join(variables)}." if variables else ""
        problem = "has no value here" if len(word) == 1 else "is not a number or a known function"
        raise InputError(f"{quoted(word)} {problem}.{known}", text, start)
