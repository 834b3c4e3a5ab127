"""Edits several keys of a setup at once."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Label

from pactui.errors import InputError
from pactui.setups.setup import Setup
from pactui.ui.dialogs.base import Dialog, fault_lines, plain
from pactui.ui.jobs import Job
from pactui.ui.widgets.fields import SetupField
from pactui.ui.widgets.panel import Lines, Panel, wrapped


class EditKeys(Dialog[None]):
    """Enter offers the edited keys to `change`. A refusal leaves the text as typed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "apply", "apply", priority=True),
        Binding("tab", "app.focus_next", "next field"),
    ]

    def __init__(
        self, setup: Setup, names: Sequence[str], change: Callable[[dict[str, object]], object]
    ) -> None:
        super().__init__("Settings")
        self._setup, self._change = setup, change
        self._fields = [SetupField(name, setup) for name in names]
        self._fault: InputError | None = None
        self._advice = Panel(self._advise, id="advice")
        self.job = Job(self, self._advice.redraw)

    def body(self) -> Iterable[Widget]:
        keys = self._setup.keys()
        rows = (HorizontalGroup(Label(plain(keys[f.key].label or f.key)), f) for f in self._fields)
        return VerticalScroll(*rows, can_focus=False), self._advice

    def _advise(self, width: int, height: int) -> Lines:
        if self.job.busy:
            return wrapped(Text("Working on these settings… Esc cancels.", "muted"), width)
        if self._fault is not None:
            return fault_lines(self._fault, width, height)
        if not isinstance(self.focused, SetupField):
            return []
        key = self._setup.keys()[self.focused.key]
        advice = f"{key.label or self.focused.key}: {key.help}"
        return wrapped(
            Text(advice + ("; separate several with ;" if key.repeated else ""), "muted"), width
        )

    def on_descendant_focus(self) -> None:
        self._fault = None
        self._advice.redraw()

    def action_apply(self) -> None:
        # Keys typed ahead may still be queued at the field.
        (self.focused or self).call_later(self.call_later, self._apply)

    def _apply(self) -> None:
        edited = (field for field in self._fields if field.value != self._setup.text(field.key))
        keys: dict[str, object] = {field.key: field.spelling(self._setup) for field in edited}
        self.job.run(partial(self._work_ahead, keys), lambda _: self._offer(keys))

    def _work_ahead(self, keys: dict[str, object]) -> None:
        with suppress(InputError):  # `change` is the one to refuse
            self._setup.changed(keys).work_ahead()

    def _offer(self, keys: dict[str, object]) -> None:
        try:
            self._change(keys)
        except InputError as error:
            self._fault = error
            self._advice.redraw()
        else:
            self.finish(None)

    def finish(self, result: None) -> None:
        self.job.cancel()
        super().finish(result)
