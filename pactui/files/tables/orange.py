"""Orange's headings: rows of types and roles under the names, or letters before each, as cD#ok."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_TYPE = re.compile(r"|d|discrete|c|continuous|s|string|text|t|time|basket", re.IGNORECASE)
_FLAG = re.compile(r"c|class|m|meta|i|ignore|w|weight|\S+=\S*", re.IGNORECASE)
_PREFIXED = re.compile(r"(?:(?P<letters>[cmi][CDST]?|[CDST][cmi]?)#(?=[^\W\d]))?(?P<name>.*)", re.S)


class Roles(NamedTuple):
    """Columns by position, from 1."""

    labels: tuple[int, ...] = ()
    unused: tuple[int, ...] = ()


NO_ROLES = Roles()


class OrangeHeading(NamedTuple):
    names: list[str]
    roles: Roles
    rows: int


def heading(rows: Sequence[Sequence[str]]) -> OrangeHeading | None:
    """`rows` are a table's first three."""
    if len(rows) < 3 or len(rows[0]) < 2:
        return None
    names, types, flags = ([cell.strip() for cell in row] for row in rows)
    if len(types) == len(names) >= len(flags) and _are_types_and_flags(types, flags):
        letters = [[flag[0].lower() for flag in cell.split() if "=" not in flag] for cell in flags]
        return OrangeHeading(names, _roles(letters), 3)
    parts = [found for name in names if (found := _PREFIXED.fullmatch(name))]
    prefixes = [found["letters"] or "" for found in parts]
    if 2 * sum(map(bool, prefixes)) <= len(names):
        return None
    return OrangeHeading([found["name"] for found in parts], _roles(prefixes), 1)


def _are_types_and_flags(types: Sequence[str], flags: Sequence[str]) -> bool:
    words = [word for cell in flags for word in cell.split()]
    if not all(map(_FLAG.fullmatch, words)) or not any(types):
        return False
    # A type may list the column's values; single letters and blanks alone could be data.
    named = [kind for kind in types if _TYPE.fullmatch(kind)]
    if not all(" " in kind for kind in types if kind not in named):
        return False
    spelt_out = any(len(word) > 1 and "=" not in word for word in (*named, *words))
    return spelt_out or (all(types) and named == types and 0 < len(words) < len(types))


def _roles(letters: Sequence[Sequence[str]]) -> Roles:
    numbered = list(enumerate(letters, 1))
    return Roles(
        tuple(position for position, each in numbered if "c" in each),
        tuple(position for position, each in numbered if set(each) & set("miw")),
    )
