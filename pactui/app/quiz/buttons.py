"""Buttons that run the same actions as the keys."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Button


class ActionButton(Button):
    """Runs one of its owner's actions."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "press", "press", tooltip="press the highlighted button"),
        Binding("right", "app.focus_next"),
        Binding("left", "app.focus_previous"),
    ]

    def __init__(self, label: str, action: str, owner: Widget) -> None:
        super().__init__(label, id=action, compact=True)
        self._act = partial(owner.call_later, owner.run_action, action)
        self.active_effect_duration = 0  # the effect would swallow a quick second press

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self._act()
