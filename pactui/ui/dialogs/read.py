"""Shows text that is too long for its panel."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from pactui.ui.dialogs.base import Dialog, plain

_MOST_CHARACTERS = 30_000


class Scroller(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", "scroll", key_display="↑↓")
    ]


class Read(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,question_mark", "close")]

    def __init__(self, title: str, text: str | Content) -> None:
        super().__init__(title)
        if isinstance(text, str):
            cut = len(text) > _MOST_CHARACTERS
            text = plain(
                text[:_MOST_CHARACTERS] + ("…\n\nAn export has the whole of it." if cut else "")
            )
        self._text = text

    def body(self) -> Iterable[Widget]:
        yield Scroller(Static(self._text))
