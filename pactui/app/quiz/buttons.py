"""Buttons that run the same actions as the keys."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Button


class ActionButton(Button):
    """Runs an action of the nearest widget above it that has one of that name."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "press", "press", tooltip="press the highlighted button"),
        Binding("right", "app.focus_next"),
        Binding("left", "app.focus_previous"),
    ]

    def __init__(self, label: str, action: str) -> None:
        super().__init__(label, id=action, compact=True)
        self.active_effect_duration = 0  # the effect would swallow a quick second press

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        owner = next(each for each in self.ancestors if hasattr(each, f"action_{self.id}"))
        if owner.check_action(str(self.id), ()):
            owner.call_later(getattr(owner, f"action_{self.id}"))
