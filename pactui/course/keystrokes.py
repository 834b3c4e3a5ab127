"""Recorded keys, written as one line: a '0111' enter right*3."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from pactui.errors import InputError
from pactui.notation.text import did_you_mean

_NAMES = (
    *("enter", "escape", "tab", "space", "backspace", "delete"),
    *("left", "right", "up", "down", "home", "end", "pageup", "pagedown"),
)
_WORD = re.compile(r"""\s*(?:'([^']+)'|"([^"]+)"|([a-z][\w+]+|[^\s'"])(?:\*(\d{1,3}))?)(?=\s|$)""")


class Keystroke(NamedTuple):
    key: str
    """One character, or a name such as enter or ctrl+s."""
    typed: bool = False
    """Whether it is part of some quoted text."""


def read_keystrokes(text: str) -> tuple[Keystroke, ...]:
    strokes: list[Keystroke] = []
    position, end = 0, len(text.rstrip())
    while position < end:
        word = _WORD.match(text, position)
        if word is None:
            raise InputError("write keys as in: a '0111' enter right*3", text, position)
        single, double, key, times = word.groups()
        if key is None:
            strokes += [Keystroke(character, typed=True) for character in single or double]
        elif len(key) > 1 and key.rpartition("+")[2] not in (*_NAMES, *ascii_lowercase):
            raise InputError(did_you_mean(key, _NAMES), text, word.start(3))
        else:
            strokes += [Keystroke(key) for _ in range(int(times or 1))]
        position = word.end()
    return tuple(strokes)
