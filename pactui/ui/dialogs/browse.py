"""Asks for a file: walk the folders, or type or paste a path."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input

from pactui.errors import InputError
from pactui.files.folders import Entry, entries, matching, size_text, typed_path
from pactui.ui.dialogs.base import fault_lines
from pactui.ui.dialogs.working import WorkingDialog
from pactui.ui.widgets.fields import Field
from pactui.ui.widgets.panel import Lines, Panel, spread_out, window, wrapped

T = TypeVar("T")

_PAGE = 10


class Browse(WorkingDialog[T]):
    """`read` gets the file's full path. If it raises InputError, the dialog stays open.

    It may run on a thread, and should call `checkpoint` if it is slow.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "open", priority=True),
        Binding("down", "move(1)", "move", key_display="↑↓", priority=True),
        Binding("up", "move(-1)", priority=True),
        Binding("pagedown", f"move({_PAGE})", priority=True),
        Binding("pageup", f"move({-_PAGE})", priority=True),
    ]

    def __init__(self, title: str, read: Callable[[str], T], folder: Path | None = None) -> None:
        super().__init__(title)
        self._read = read
        self._folder = folder or Path.cwd()
        self._field = Field("")
        self._list = Panel(self._draw_entries, clicked=self._click, id="entries")
        self._listing: tuple[Path | None, list[Entry]] = None, []
        self._typed, self._cursor = "", 0
        self._shown: list[Entry] = []
        self._filter("")

    def body(self) -> Iterable[Widget]:
        yield Panel(self._draw_folder, id="folder")
        yield self._field
        yield self._list
        yield Panel(self._advise, id="advice")

    def _filter(self, typed: str) -> None:
        self._typed, self._cursor, self.fault = typed, 0, None
        path = typed_path(typed, self._folder)
        whole = not typed.strip() or typed.endswith(("/", os.sep, "..", "~"))
        folder, part = (path, "") if whole else (path.parent, path.name)
        if typed.strip() == ".":
            folder, part = self._folder, "."
        try:
            if folder != self._listing[0]:
                self._listing = folder, entries(folder)
        except InputError as error:
            self._listing, self.fault = (None, []), error
        self._shown = matching(self._listing[1], part)
        if whole and folder != folder.parent:
            self._cursor = int(bool(self._shown) and not typed.endswith(".."))
            self._shown.insert(
                0, Entry("..", folder if typed.endswith("..") else folder.parent, True)
            )

    def _draw_folder(self, width: int, height: int) -> Lines:
        folder = str(self._listing[0] or self._folder)
        return [Text(folder if len(folder) <= width else "…" + folder[1 - width :], "accent")]

    def _window(self) -> range:
        return window(len(self._shown), self._cursor, self._list.size.height)

    def _draw_entries(self, width: int, height: int) -> Lines:
        for index in self._window():
            name, path, is_folder = self._shown[index]
            here = index == self._cursor
            left = Text(
                f"{'▶' if here else ' '} {name}{'/' if is_folder else ''}",
                "accent" if is_folder else "",
            )
            line = spread_out(left, Text("" if is_folder else size_text(path), "muted"), width)
            line.style = "cursor" if here else ""
            yield line

    def _advise(self, width: int, height: int) -> Lines:
        if self.fault is not None:
            return fault_lines(self.fault, width, height)
        advice = "Type to narrow the list, or type or paste a whole path."
        if self.job.busy:
            advice = "Reading… Esc stops."
        elif not self._shown:
            advice = "No name here has those letters."
        return wrapped(Text(advice, "muted"), width, height)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self._field.value != self._typed:
            self._filter(self._field.value)
            self.redraw()

    def action_move(self, by: int) -> None:
        self._cursor = max(0, min(len(self._shown) - 1, self._cursor + by))
        self.redraw()

    def _click(self, column: int, row: int) -> None:
        if row < len(self._window()):
            self._cursor = self._window()[row]
            self._open()

    def action_open(self) -> None:
        # Keys typed ahead may still be queued at the field.
        self._field.call_later(self.call_later, self._open)

    def _open(self) -> None:
        if self._field.value != self._typed:
            self._filter(self._field.value)
        if not self._shown:
            self.refuse(InputError(f"There is no file {typed_path(self._typed, self._folder)}."))
        elif (entry := self._shown[self._cursor]).is_folder:
            self._folder, self._field.value = entry.path, ""
            self._filter("")
            self.redraw()
        else:
            self.attempt(partial(self._read, str(entry.path)), self.finish)
