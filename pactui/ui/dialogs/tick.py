"""Asks for any number of short items, such as literals."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget

from pactui.report.columns import widest
from pactui.ui.dialogs.base import Dialog
from pactui.ui.widgets.panel import Lines, Panel, fitted, window

_WIDTH, _MOST_LINES = 72, 8


class Tick(Dialog[frozenset[int]]):
    """Gives the indices ticked, which may be none."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1, 0)", "move", key_display="←↑↓→"),
        Binding("left", "move(-1, 0)"),
        Binding("down", "move(0, 1)"),
        Binding("up", "move(0, -1)"),
        Binding("space", "tick", "tick"),
        Binding("enter", "accept", "answer"),
    ]

    def __init__(self, title: str, prompt: str, items: Sequence[str]) -> None:
        super().__init__(title, prompt)
        self._items, self._cursor = items, 0
        self._ticked: set[int] = set()
        self._cell = min(_WIDTH, widest(items) + 6)
        self._grid = Panel(self._draw, clicked=self._click)
        self._grid.styles.height = min(_MOST_LINES, -(-len(items) // (_WIDTH // self._cell)) or 1)

    def body(self) -> Iterable[Widget]:
        yield self._grid

    @property
    def _across(self) -> int:
        return max(1, self._grid.size.width // self._cell)

    def _rows(self) -> range:
        count = -(-len(self._items) // self._across)
        return window(count, self._cursor // self._across, self._grid.size.height)

    def _draw(self, width: int, height: int) -> Lines:
        for row in self._rows():
            line = Text()
            for i in range(row * self._across, min(len(self._items), (row + 1) * self._across)):
                style = "chosen" if i == self._cursor else "bad" if i in self._ticked else ""
                box = "[✗]" if i in self._ticked else "[ ]"
                line.append(fitted(Text.assemble((f"{box} {self._items[i]}", style)), self._cell))
            yield line

    def action_move(self, across: int, down: int) -> None:
        place = self._cursor + across + down * self._across
        if 0 <= place < len(self._items):
            self._cursor = place
            self._grid.redraw()

    def _click(self, column: int, row: int) -> None:
        place = (self._rows().start + row) * self._across + column // self._cell
        if column // self._cell < self._across and place < len(self._items):
            self._cursor = place
            self.action_tick()

    def action_tick(self) -> None:
        if self._items:
            self._ticked ^= {self._cursor}
            self._grid.redraw()

    def action_accept(self) -> None:
        self.finish(frozenset(self._ticked))
