"""Asks for one of a few options."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import OptionList

from pactui.ui.dialogs.base import Dialog, plain
from pactui.ui.widgets.panel import Lines, Panel, wrapped


class Options(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "choose"),
        Binding("down", "cursor_down", "move", key_display="↑↓"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual's paging fails on a list that has no room, or has not been drawn yet."""
        return not action.startswith("page_") or bool(self.scrollable_content_region)


class Choose(Dialog[int]):
    """Gives the index chosen. `abouts` has a sentence to show for each option."""

    def __init__(
        self, title: str, prompt: str, options: Sequence[str], abouts: Sequence[str] = ()
    ) -> None:
        super().__init__(title, prompt)
        self._options, self._abouts = Options(*map(plain, options)), abouts

    def body(self) -> Iterable[Widget]:
        yield self._options
        if self._abouts:
            yield Panel(self._about, id="about")

    def _about(self, width: int, height: int) -> Lines:
        return wrapped(Text(self._abouts[self._options.highlighted or 0], "muted"), width, height)

    def on_option_list_option_highlighted(self) -> None:
        for panel in self.query("#about").results(Panel):
            panel.redraw()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(event.option_index)


def confirm(owner: Widget, question: str, yes: str, agreed: Callable[[], object]) -> None:
    """The safe answer comes first, so that a stray Enter destroys nothing."""
    Choose("Are you sure?", question, ["No, go back", yes]).ask(owner, lambda i: i and agreed())
