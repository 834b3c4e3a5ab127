"""A panel that keeps its last picture, marked as old, while the next is worked out."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from rich.text import Text
from textual.timer import Timer

from pactui.ui.widgets.panel import Line, Lines, Panel

_BLINK = 0.1  # seconds before it turns grey, so that a quick answer causes no flicker
_TITLE_MARGIN = 2


class LingeringPanel(Panel):
    """While `awaited()`, it shows its last lines in grey, under their own title.

    Only those lines are kept, so no task or export can take an old result for a new one.
    """

    def __init__(self, awaited: Callable[[], bool], *panel: Any, **options: Any) -> None:
        super().__init__(*panel, **options)
        self._awaited = awaited
        self._last_lines: list[Line] = []
        self._last_title = ""
        self._greying: Timer | None = None

    @property
    def is_old(self) -> bool:
        return bool(self._last_lines) and self._awaited()

    def redraw(self) -> None:
        if self.is_old:
            self._greying = self._greying or self.set_timer(_BLINK, super().redraw)
            return
        if self._greying is not None:
            self._greying.stop()
            self._greying = None
        super().redraw()

    def _lines(self, width: int, height: int) -> Lines:
        if self.is_old:
            return [Text(str(line), "muted") for line in self._last_lines]
        lines = list(islice(super()._lines(width, height), height))
        if not self._awaited():
            self._last_lines, self._last_title = lines, super()._caption_texts()[0]
        return lines

    def _caption_texts(self) -> list[str]:
        if not self.is_old:
            return super()._caption_texts()
        title = f"Old: {self._last_title}"
        return [title if len(title) + _TITLE_MARGIN <= self.size.width else "Old", ""]
