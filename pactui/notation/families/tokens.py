"""Cuts a family into tokens, whichever of ASCII, Unicode and LaTeX it is written in."""

import re
import unicodedata
from collections.abc import Iterator

from pactui.errors import InputError
from pactui.notation.tokens import Token, quoted

NUMBER, NAME, OPEN_BAR, CLOSE_BAR = "number", "name", "open bar", "close bar"
RELATION_KINDS = ("<", "≤", ">", "≥", "=", "≠")
OPERAND_ENDS = (NUMBER, NAME, ")", "]", "}", CLOSE_BAR)
NOTATION = "A family may use + - * / ^, abs, min, max, comparisons, and, or, not and xor."

_SPELLINGS = {
    "≤": r"<= =< ≤ ⩽ ≦ \le \leq \leqslant",
    "≥": r">= ≥ ⩾ ≧ \ge \geq \geqslant",
    "<": r"< \lt",
    ">": r"> \gt",
    "=": "= ==",
    "≠": r"!= <> /= ~= ≠ \ne \neq \not=",
    "+": "+",
    "-": "- − – —",
    "*": r"* · ⋅ × ∗ ∙ \cdot \times \ast",
    "/": r"/ ÷ ⁄ ∕ \div",
    "^": "^ **",
    "and": r"and & && ∧ ⋀ /\ \land \wedge \&",
    "or": r"or ∨ ⋁ \/ \lor \vee",
    "xor": r"xor ⊕ ⊻ \oplus \veebar",
    "not": r"not ! ~ ¬ \neg \lnot",
    "in": r"in ∈ \in",
    "..": r".. ... … \dots \ldots",
    "|": r"| ∣ \vert \lvert \rvert",
    "frac": r"\frac \dfrac \tfrac",
    "{": r"{ \{",
    "}": r"} \}",
    ",": ", ;",
    **{word: rf"{word} \{word}" for word in ("abs", "min", "max", "where", "for")},
    **{bracket: bracket for bracket in "()[]"},
}
_KINDS = {spelling: kind for kind, all_ in _SPELLINGS.items() for spelling in all_.split()}
_GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθικλμνξπρστυφχψω"
}
_OUTSIDE = re.compile(
    r"((?:arc|a)?(?:sin|cos|tan)h?|sec|csc|cot|exp|log|ln|lg|sqrt|floor|ceil|round|sign|sgn|mod"
    r"|sum|prod|norm|pi|π|inf|infty|infinity|exists|forall|if|iff|implies|else)[xyz]?[0-9]*",
    re.IGNORECASE,
)
_HINTS = {
    "sqrt": "Square both sides instead.",
    "√": "Square both sides instead.",
    "sign": "Write sign(f) as f >= 0.",
    "sgn": "Write sgn(f) as f >= 0.",
    "pi": "Give a fraction near it.",
    "π": "Give a fraction near it.",
    "∪": "Join two conditions with 'or'.",
    "∩": "Join two conditions with 'and'.",
}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_LETTER = "A-Za-zΑ-Ωα-ωϑϕϵℓ"
_SUBSCRIPT = rf"(?:[0-9₀-₉]+|_[0-9]+|_[{_LETTER}][{_LETTER}0-9]*|_\{{[{_LETTER}0-9]+\}})?['′]*"
_SIGNS = sorted((each for each in _KINDS if not each[-1].isalpha()), key=len, reverse=True)
_TOKEN = re.compile(
    r"(?P<gap>[\s$]+|\\[,;:! ()\[\]]|\\(?:left|right|[bB]igg?[lr]?|q?quad)(?![a-zA-Z]))"
    r"|\\(?:text|textrm|mathrm|mbox|operatorname)\s*\{\s*(?P<text>[A-Za-z]+)\s*\}"
    r"|(?P<number>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE]-?[0-9]{1,2}(?![0-9.]))?)"
    r"|(?P<raised>⁻?[⁰¹²³⁴-⁹]+)|(?P<fraction>[¼-¾⅐-⅞])"
    rf"|(?P<sign>{'|'.join(map(re.escape, _SIGNS))})"
    rf"|(?P<command>\\[A-Za-z]+){_SUBSCRIPT}"
    rf"|(?P<word>(?:[{_LETTER}]{_SUBSCRIPT})+)"
)
LETTER_WITH_SUBSCRIPT = re.compile(rf"[{_LETTER}](?:_[{_LETTER}0-9]+|[0-9]*)'*")


def outside(part: str, text: str, position: int) -> InputError:
    hint = _HINTS.get(part.lstrip("\\").lower(), NOTATION)
    return InputError(f"{quoted(part)} is outside the notation. {hint}", text, position)


def _name(word: str) -> str:
    """x_1, x_{1} and x₁ are all x1, and theta is θ."""
    word = re.sub(r"_(?=[0-9])", "", re.sub(r"[{}\\]", "", word.replace("′", "'")))
    word = unicodedata.normalize("NFKC", word)
    return re.sub("^(?:var)?([a-z]+)", lambda found: _GREEK.get(found[1], found[0]), word)


def _scan(text: str) -> Iterator[Token]:
    at = 0
    while at < len(text):
        found = _TOKEN.match(text, at)
        if not found:
            raise outside(text[at], text, at)
        start, at, spelt = found.start(), found.end(), found["text"] or found[0]
        if found["number"]:
            yield Token(NUMBER, start, at, spelt)
        elif found["fraction"]:
            yield Token(NUMBER, start, at, unicodedata.normalize("NFKC", spelt).replace("⁄", "/"))
        elif found["raised"]:
            yield Token("^", start, at)
            yield Token(NUMBER, start, at, spelt.translate(_RAISED))
        elif kind := _KINDS.get((found["command"] or spelt).lower()):
            at = found.end("command") if found["command"] else at
            yield Token(kind, start, at)
        elif function := _OUTSIDE.fullmatch(_name(spelt)):
            raise outside(function[1], text, start)
        elif found["command"] and _name(found["command"]).isascii():
            raise outside(found["command"], text, start)
        elif not found["gap"]:
            yield Token(NAME, start, at, _name(spelt))


def tokenise(text: str) -> list[Token]:
    """A bar opens or closes an absolute value, or else stands between conditions as `or`."""
    scanned, depth = list(_scan(text)), 0
    tokens: list[Token] = []
    for index, token in enumerate(scanned):
        if token.kind != "|":
            tokens.append(token)
            continue
        before = tokens[-1] if tokens else Token("", 0, 0)
        if before.kind == "or" and text[before.start : token.start] == "|":
            continue
        stops = ("|", "and", "or", "xor", *RELATION_KINDS)
        later = (i for i in range(index + 1, len(scanned)) if scanned[i].kind in stops)
        stop = next(later, index)
        if before.kind in OPERAND_ENDS and depth:
            kind, depth = CLOSE_BAR, depth - 1
        elif before.kind not in OPERAND_ENDS or (stop > index + 1 and scanned[stop].kind == "|"):
            kind, depth = OPEN_BAR, depth + 1
        else:
            kind = "or"
        tokens.append(token._replace(kind=kind))
    return tokens
