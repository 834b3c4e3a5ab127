"""What the parsers share: a cursor over tokens that can point at a fault."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pactui.errors import InputError
from pactui.notation.text import harmless, shortened
from pactui.theory import limits

END = "end"
CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    value: str = ""


def quoted(text: str) -> str:
    """A piece of the user's text, fit for a one-line message."""
    return f"'{shortened(harmless(text).replace(chr(10), ' '), 40)}'"


def require_short(text: str) -> None:
    limits.require(len(text), limits.FORMULA_CHARACTERS, "characters")


def skip(gap: re.Pattern[str], text: str, position: int) -> int:
    """Where the text goes on after any gap at `position`."""
    found = gap.match(text, position)
    return found.end() if found else position


@contextmanager
def located(text: str, offset: int) -> Iterator[None]:
    """Faults in a piece that starts at `offset` are pointed at in the whole text."""
    try:
        yield
    except InputError as error:
        raise InputError(error.message, text, offset + (error.position or 0)) from None


class Cursor:
    def __init__(self, text: str, tokens: Iterable[Token]) -> None:
        self.text = text
        self._tokens = list(tokens)
        end = self._tokens[-1].end if self._tokens else 0
        self._tokens.append(Token(END, end, end))
        self._index = 0
        self._depth = 0

    @property
    def next(self) -> Token:
        return self._tokens[self._index]

    @property
    def after_next(self) -> Token:
        return self._tokens[min(self._index + 1, len(self._tokens) - 1)]

    @property
    def previous(self) -> Token | None:
        return self._tokens[self._index - 1] if self._index else None

    def gap(self) -> str:
        """The text between the last token taken and the next."""
        return self.text[self.previous.end if self.previous else 0 : self.next.start]

    def take(self) -> Token:
        token = self.next
        self._index += token.kind != END
        return token

    def accept(self, *kinds: str) -> Token | None:
        return self.take() if self.next.kind in kinds else None

    def spelling(self, token: Token) -> str:
        return quoted(self.text[token.start : token.end])

    def fault(self, message: str, token: Token | None = None) -> InputError:
        return InputError(message, self.text, (token or self.next).start)

    def expected(self, what: str) -> InputError:
        if self.next.kind != END:
            return self.fault(f"Expected {what}, not {self.spelling(self.next)}.")
        after = f" after {self.spelling(self.previous)}" if self.previous else ""
        return self.fault(f"Expected {what}{after}.")

    def close(self, opener: Token) -> None:
        if self.next.kind == END:
            raise self.fault(f"This {self.spelling(opener)} is never closed.", opener)
        if not self.accept(CLOSERS[opener.kind]):
            raise self.expected(f"'{CLOSERS[opener.kind]}'")

    def finish(self) -> None:
        if self.next.kind in CLOSERS.values():
            raise self.fault(f"This {self.spelling(self.next)} closes no bracket.")
        if self.next.kind != END:
            raise self.expected("an operator or the end")

    def too_deep(self, token: Token) -> InputError:
        return self.fault(f"That is nested too deeply; the limit is {limits.FORMULA_DEPTH}.", token)

    @contextmanager
    def nested(self, token: Token) -> Iterator[None]:
        self._depth += 1
        if self._depth > limits.FORMULA_DEPTH:
            raise self.too_deep(token)
        yield
        self._depth -= 1
