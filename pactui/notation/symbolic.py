"""Expressions over named quantities, such as (ln|H| + ln(1/δ))/ε, on top of the arithmetic."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cache
from unicodedata import normalize

from pactui.errors import InputError
from pactui.notation.arithmetic import Value
from pactui.notation.expressions import evaluate
from pactui.notation.number_tokens import Comma
from pactui.notation.tokens import require_short

NAME = re.compile(r"[A-Za-df-zα-ορ-ω]|\|[A-Z]\|")
"""A letter other than e and π, or the size of a set."""

_GREEK = {
    "ε": "varepsilon|epsilon|eps|ϵ|ɛ",
    "δ": "delta",
    "η": "eta",
    "γ": "gamma",
    "α": "alpha",
    "β": "beta",
    "λ": "lambda",
}
_BAR = r"(?:(?:\\left|\\right)?(?:\||\\[lr]?vert)|∣)"
_SIZE = rf"{_BAR}\s*(?:\\math[a-z]+\s*\{{(?P<a>[A-Z])\}}|(?P<b>[A-Z]))\s*{_BAR}"
_FUNCTIONS = r"ln|lg|log|sqrt|exp|ceil|floor|binom|choose|d?frac|pi"
_RAISED_LETTERS, _RAISED_SIGNS = "ⁿᵏᵐᵗᵈʲʳˢᵇ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
_RAISED = f"[{_RAISED_SIGNS}]*[{_RAISED_LETTERS}][{_RAISED_SIGNS}{_RAISED_LETTERS}]*"


@cache
def _pieces(names: frozenset[str]) -> re.Pattern[str]:
    greek = "|".join(f"(?P<{name}>\\\\?(?:{_GREEK[name]}))" for name in names & _GREEK.keys())
    letters = "".join(sorted(name.strip("|") for name in names))
    # A letter that touches a function, as in nln3 or 2me^x, is still a factor.
    touching = (
        rf"(?P<call>(?<=[{letters}])(?:{_FUNCTIONS}|e(?=\^))|(?:ln|lg)(?=[{letters}]))"
        if letters
        else ""
    )
    raised = f"(?P<raised>{_RAISED})"
    operand = rf"[0-9{letters})]"
    times = r"\btimes\b" if "x" in names else r"\btimes\b|(?<=[\w)|] )x(?= [\w(|])"
    between = rf"(?P<times>{times})|(?P<choose>(?<={operand})C(?=[0-9{letters}]))"
    commands = r"(?P<command>\\[a-z]+(?=[α-ω]))|\\[a-z]+"
    return re.compile("|".join(filter(None, [_SIZE, greek, commands, touching, raised, between])))


def _in_letters(text: str, names: Collection[str]) -> tuple[str, list[int]]:
    """With one letter for each name; and where each of its characters came from."""
    spelt, origins, done = "", [], 0
    for found in _pieces(frozenset(names)).finditer(text):
        match found.lastgroup:
            case None:
                continue
            case "a" | "b":
                piece = f" {found[found.lastgroup]} "
            case "call" | "command":
                piece = f" {found[0]} "
            case "times":
                piece = "*"
            case "choose":  # as in nCk, unless C is a name
                piece = "C" if "C" in names else " choose "
            case "raised":
                piece = f"^({normalize('NFKC', found[0])})"
            case letter:
                piece = f" {letter}"
        spelt += text[done : found.start()] + piece
        origins += [*range(done, found.start()), *[found.start()] * len(piece)]
        done = found.end()
    return spelt + text[done:], [*origins, *range(done, len(text) + 1)]


def value_at(text: str, point: Mapping[str, Fraction]) -> Value:
    """`point` gives each name its value. The bars of a size such as |H| may be left out."""
    require_short(text)
    spelt, origins = _in_letters(text, point)
    letters = {name.strip("|"): value for name, value in point.items()}
    try:
        return evaluate(spelt, letters, Comma.EITHER)
    except InputError as error:
        position = None if error.position is None else origins[min(error.position, len(spelt))]
        raise InputError(error.message, text, position) from None
