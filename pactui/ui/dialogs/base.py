"""The frame that every dialog shares."""

from collections.abc import Callable, Iterable
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from pactui.errors import InputError
from pactui.notation.carets import caret_lines
from pactui.notation.text import harmless
from pactui.ui.widgets.keybar import KeyBar
from pactui.ui.widgets.panel import wrapped

T = TypeVar("T")


def plain(text: str) -> Content:
    """For Textual's own widgets, which would read a str as markup."""
    return Content(harmless(text))


def fault_lines(error: InputError, width: int, height: int) -> list[Text]:
    """The message, under the offending text and a caret where it has a place."""
    lines = []
    if error.text and error.position is not None and height > 2:
        text, caret = caret_lines(error, width)
        lines = [Text(text), Text(caret, "bad")]
    return [*lines, *wrapped(Text(error.message, "bad"), width, height - len(lines))]


class Dialog(ModalScreen[T | None]):
    """A titled box. Esc closes it with None, and `finish` with a result."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "close")]
    AUTO_FOCUS = "*"

    def __init__(self, title: str, prompt: str = "") -> None:
        super().__init__()
        self._heading, self._prompt = title, prompt

    def body(self) -> Iterable[Widget]:
        return ()

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="box") as box:
            box.border_title = plain(self._heading)
            if self._prompt:
                yield Static(plain(self._prompt), classes="prompt")
            yield from self.body()
        yield KeyBar()

    def finish(self, result: T | None) -> None:
        # Keys typed ahead can arrive after the dialog has closed.
        if self.app.screen is self:
            self.dismiss(result)

    def action_close(self) -> None:
        self.finish(None)

    def ask(self, owner: Widget, answered: Callable[[T], object]) -> None:
        """Show it. `answered` is called only if the user does not back out."""

        def closed(result: T | None) -> None:
            if result is not None and owner.is_attached:
                answered(result)

        owner.app.push_screen(self, closed)
