"""Splits a formula into tokens. Names are left for `names` to resolve."""

import re
from collections.abc import Iterator

from pactui.errors import InputError
from pactui.notation.tokens import Token, quoted, skip
from pactui.notation.vocabulary import Vocabulary, unescaped

_SPELLINGS = {
    "not": r"! ¬ ~ ∼ not \neg \lnot \sim \bar \overline",
    "and": r"& && ∧ ⋀ * · ⋅ ^ and \land \wedge \cdot \&",
    "or": r"| || ∨ ⋁ + or v \lor \vee",
    "xor": r"⊕ ⊻ xor \oplus",
    "true": r"1 ⊤ true \top",
    "false": r"0 ⊥ false \bot",
    "minus": "- − –",
    "arrow": r"-> → => ⇒ ⟶ \to \rightarrow",
    "=": "= ==",
    "!=": r"!= ≠ \neq \ne",
    "prime": "' ’ ′",
    "separator": "; ,",
    "else": "else default otherwise",
    "elif": "elif elseif",
    **{word: word for word in ("if", "then", *"?:()[]{}")},
}
_KINDS = {word: kind for kind, words in _SPELLINGS.items() for word in words.split()}
_LONGEST_FIRST = sorted(_KINDS, key=len, reverse=True)
_SYMBOL = "|".join(re.escape(word) for word in _LONGEST_FIRST if not word[-1].isalnum())
_KEYWORD = "|".join(word for word in _LONGEST_FIRST if word.isalpha())

_BAR = "[\u0304\u0305]"
NUMBERED = re.compile(
    rf"""(?: \\(?:bar|overline)\s*\{{\s*(?P<barred>[xvp])\s*\}} | (?P<letter>[xvp]){_BAR}? )
         (?P<index> _?[0-9]+ | _\{{\s*[0-9]+\s*\}} | [₀-₉]+ ){_BAR}?""",
    re.VERBOSE | re.IGNORECASE,
)
_SPACE = re.compile(r"(?:[\s$\ufeff]|\\left\b|\\right\b|\\q?quad\b|\\[,;! \\])*")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"|“([^”]*)”', re.DOTALL)
_NAME = r"[\w\u0300-\u036f]+(?:[-./][\w\u0300-\u036f]+)*"
_WORD = re.compile(_NAME)
_VALUE = re.compile(rf"'([^']*)'|([-+]?\.?{_NAME})")
_OPERATOR = re.compile(rf"\\[A-Za-z]+|{_SYMBOL}")
# With x1, x2, … a keyword may touch its neighbours, as in x1andx2.
_TOUCHING_KEYWORD = re.compile(rf"(?:{_KEYWORD})(?=not|[xvp][0-9_₀-₉]|[^a-z]|\Z)", re.IGNORECASE)


def is_barred(spelling: str) -> bool:
    return spelling.startswith("\\") or re.search(_BAR, spelling) is not None


def formula_tokens(text: str, vocabulary: Vocabulary) -> Iterator[Token]:
    columns = {variable.column for variable in vocabulary.variables}
    kind, position = "", 0
    while (position := skip(_SPACE, text, position)) < len(text):
        token = _token(text, position, columns, is_value=kind in ("=", "!="))
        yield token
        kind, position = token.kind, token.end


def _token(text: str, start: int, columns: set[str], is_value: bool) -> Token:
    if found := _QUOTED.match(text, start):
        return Token("name", start, found.end(), found[2] or unescaped(found[1] or ""))
    if is_value and (found := _VALUE.match(text, start)):
        return Token("name", start, found.end(), found[1] or found[2] or "")
    word = _WORD.match(text, start)
    if word and word[0] in columns and word[0] not in ("0", "1"):
        return Token("name", start, word.end(), word[0])
    numbered = NUMBERED.match(text, start)
    if numbered and not (columns and word and word.end() > numbered.end()):
        return Token("numbered", start, numbered.end(), numbered[0])
    keyword = None if columns else _TOUCHING_KEYWORD.match(text, start)
    if found := keyword or word or _OPERATOR.match(text, start):
        kind = _KINDS.get(found[0].lower(), "name" if word else None)
        if kind is None:
            raise InputError(f"{quoted(found[0])} is not a LaTeX command for logic.", text, start)
        return Token(kind, start, found.end(), found[0])
    if text[start] in '"“':
        raise InputError("This quotation mark is never closed.", text, start)
    if text.startswith(("<->", "<=>", "↔", "⇔"), start):
        raise InputError("There is no sign for 'if and only if': write !(a xor b).", text, start)
    raise InputError(f"{quoted(text[start])} has no meaning in a formula.", text, start)
