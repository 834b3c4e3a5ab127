"""Finds the literal that a name in a formula stands for."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from unicodedata import normalize

from pactui.errors import InputError
from pactui.notation.formula_tokens import NUMBERED
from pactui.notation.text import harmless, shortened
from pactui.notation.tokens import quoted
from pactui.notation.vocabulary import Variable, Vocabulary, print_name, print_value
from pactui.theory import limits
from pactui.theory.boolean.concepts import Literal

_TRUTHS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n"), False),
}
_LISTED = 8  # choices named in a message

Values = dict[str | None, Literal]
"""A column's literals by value; a Boolean column has only the key None."""


class Names:
    """The names met in one formula."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._letter = ""
        self._columns: dict[str, Values] = {}
        own = map(Variable, vocabulary.own)
        for index, variable in enumerate(vocabulary.variables or own):
            values = self._columns.setdefault(variable.column, {})
            values[variable.value] = Literal(index)
            if variable.opposite is not None:
                values.setdefault(variable.opposite, Literal(index, True))

    def column(self, name: str) -> Values:
        if not self._columns:
            raise InputError(
                f"{quoted(name)} is not known. Variables are x1, x2, …, and constants 0 and 1."
            )
        found = _find(name, self._columns)
        if found is None:
            choices = [print_name(column) for column in self._columns]
            thing = "variable" if self._vocabulary.own else "column"
            raise InputError(f"There is no {thing} {quoted(name)}. {_advice(name, choices)}")
        return self._columns[found]

    def numbered(self, spelling: str) -> Values:
        """x3 in any spelling: the column of that name, or else the third variable."""
        found = NUMBERED.fullmatch(spelling)
        assert found is not None
        letter = (found["letter"] or found["barred"]).lower()
        digits = re.sub(r"\D", "", normalize("NFKC", found["index"])).lstrip("0") or "0"
        named = _find(letter + digits, self._columns)
        if named is not None or any(map(NUMBERED.fullmatch, self._columns)):
            return self.column(letter + digits)
        if self._letter not in ("", letter):
            raise InputError(
                f"Variables named with both {self._letter} and {letter} are ambiguous: "
                "keep to one letter."
            )
        self._letter = letter
        count = len(self._vocabulary.variables) or limits.TARGET_VARIABLES
        if digits == "0":
            raise InputError(f"Variables are numbered from 1: the first is {letter}1.")
        if len(digits) > 9 or int(digits) > count:
            limit = "the table has" if self._vocabulary.variables else "the limit is"
            raise InputError(f"There is no {shortened(letter + digits, 20)}: {limit} {count}.")
        return {None: Literal(int(digits) - 1)}


def literal_for(values: Values, value: str | None) -> Literal:
    """The literal for `column=value`, or for the bare column when value is None."""
    if value in values:
        return values[value]
    if value is not None and None in values:
        truth = _TRUTHS.get(value.lower())
        if truth is None:
            raise InputError(f"This variable is 0 or 1, never {quoted(value)}.")
        return values[None] if truth else values[None].opposite()
    known = [each for each in values if each is not None]
    choices = [print_value(each) for each in known]
    if value is None:
        raise InputError(f"This column needs = and a value. {_advice('', choices)}")
    found = _find(value, known)
    if found is None:
        raise InputError(f"This column has no value {quoted(value)}. {_advice(value, choices)}")
    return values[found]


def _find(name: str, known: Collection[str]) -> str | None:
    """Letter case matters only where it tells two names apart."""
    if name in known:
        return name
    alike = [each for each in known if each.casefold() == name.casefold()]
    if len(alike) > 1:
        raise InputError(f"{quoted(name)} is ambiguous: {' or '.join(map(quoted, alike))}?")
    return alike[0] if alike else None


def _advice(name: str, choices: list[str]) -> str:
    def shown(choice: str) -> str:
        return shortened(harmless(choice), 40)

    if close := get_close_matches(name[:40], choices, n=1):
        return f"Did you mean {shown(close[0])}?"
    more = ", …" if len(choices) > _LISTED else "."
    return f"Choose from {', '.join(map(shown, choices[:_LISTED]))}{more}"
