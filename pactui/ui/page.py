"""One widget on a screen of its own, over the screen that opened it."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget

from pactui.ui.widgets.keybar import KeyBar
from pactui.ui.widgets.panel import Lines, Panel


class PageScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.back", "leave", tooltip="go back a screen")
    ]
    AUTO_FOCUS = "*"

    def __init__(self, heading: str, content: Widget) -> None:
        super().__init__()
        self._heading, self._content = heading, content
        self.about = getattr(content, "HELP", "")

    def compose(self) -> ComposeResult:
        yield Panel(self._banner, id="banner")
        yield self._content
        yield KeyBar()

    def _banner(self, width: int, height: int) -> Lines:
        yield Text.assemble(("pactui", "key"), (" › ", "muted"), (self._heading, "strong"))
