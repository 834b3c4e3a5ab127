"""The three kinds of question: a typed answer, one option, and any number of ticks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from rich.text import Text

from pactui.errors import InputError
from pactui.report.columns import widest
from pactui.ui.widgets.panel import fitted, window

T = TypeVar("T")
Answer = Callable[[], object]
"""Hands the answer to the lab."""

_MOST_LINES = 4
_MARGIN = 6  # columns for an option's mark, and the gap after it
_AS_TYPED = str.maketrans("¬~∨∧", "!!|&", " ()")


@dataclass
class TextQuestion(Generic[T]):
    prompt: str
    read: Callable[[str], T]
    answered: Callable[[T], object]
    echo: Callable[[T], str]

    def answer(self, text: str) -> Answer:
        return partial(self.answered, self.read(text))

    def understood(self, text: str) -> str:
        try:
            return self.echo(self.read(text))
        except InputError:
            return ""


@dataclass
class OptionsQuestion:
    """Options in a grid, with a cursor. Typing moves it to the option that is spelt."""

    prompt: str
    options: Sequence[str]
    cursor: int = field(default=0, init=False)
    typed: str = field(default="", init=False)

    def answer(self) -> Answer:
        raise NotImplementedError

    def label(self, index: int) -> Text:
        raise NotImplementedError

    def _cell(self, width: int) -> int:
        """A few options stand all on one line, or else one above another."""
        cell, count = widest(self.options) + _MARGIN, len(self.options)
        return max(1, width if count <= _MOST_LINES and cell * count > width else min(width, cell))

    def _across(self, width: int) -> int:
        return max(1, width // self._cell(width))

    def _rows(self, width: int) -> range:
        across = self._across(width)
        return window(-(-len(self.options) // across), self.cursor // across, _MOST_LINES)

    def all_shown(self, width: int) -> bool:
        return len(self.options) <= _MOST_LINES * self._across(width)

    def lines(self, width: int) -> list[Text]:
        across, places = self._across(width), range(len(self.options))
        return [
            Text().join(
                fitted(self.label(i), self._cell(width)) for i in places[row * across :][:across]
            )
            for row in self._rows(width)
        ]

    def move(self, across: int, down: int, width: int) -> None:
        """Up and down go sideways where there is no line to go to."""
        wanted = self.cursor + across + down * self._across(width)
        if wanted not in range(len(self.options)):
            wanted = self.cursor + across + down
        self.cursor, self.typed = max(0, min(wanted, len(self.options) - 1)), ""

    def point_at(self, column: int, row: int, width: int) -> bool:
        """Whether an option is there."""
        column //= self._cell(width)
        place = (self._rows(width).start + row) * self._across(width) + column
        if row < 0 or column >= self._across(width) or place >= len(self.options):
            return False
        self.cursor, self.typed = place, ""
        return True

    def spell(self, typed: str) -> None:
        self.typed = typed
        self.cursor = next(iter(self._spelt()), self.cursor)

    def _spelt(self) -> list[int]:
        """The options that match what is typed: whole ones first, then by how early it occurs."""
        wanted = self.typed.lower().translate(_AS_TYPED)
        names = [option.lower().translate(_AS_TYPED) for option in self.options]
        found = [i for i, name in enumerate(names) if wanted and wanted in name]
        return sorted(found, key=lambda i: (names[i] != wanted, names[i].index(wanted)))

    def check_typed(self) -> None:
        if self.typed.strip() and not self._spelt():
            typed, self.typed = self.typed, ""
            raise InputError(f"“{typed}” is not on offer. The arrow keys move to what is.")


@dataclass
class ChoiceQuestion(OptionsQuestion):
    answered: Callable[[int], object]

    def label(self, index: int) -> Text:
        mark, style = ("▶", "chosen") if index == self.cursor else ("·", "")
        return Text.assemble((f"{mark} {self.options[index]} ", style))

    def answer(self) -> Answer:
        self.check_typed()
        return partial(self.answered, self.cursor)


@dataclass
class TicksQuestion(OptionsQuestion):
    answered: Callable[[frozenset[int]], object]
    ticked: frozenset[int] = frozenset()

    def label(self, index: int) -> Text:
        box, style = ("[✓]", "accent") if index in self.ticked else ("[ ]", "")
        style = "chosen" if index == self.cursor else style
        return Text.assemble((f"{box} {self.options[index]}", style))

    def spell(self, typed: str) -> None:
        super().spell(re.sub("[,;]", "", typed))

    def tick(self) -> None:
        self.check_typed()
        self.typed = ""
        if self.options:
            self.ticked ^= {self.cursor}

    def answer(self) -> Answer:
        if self.typed:
            self.tick()
        return partial(self.answered, self.ticked)
