"""A topic's top line: its title, the lab's views and the tabs, each one clickable."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from pactui.ui.widgets.panel import Lines, Panel, fitted

_HOME = "pactui"
_LEAST_TITLE = 9
_BREATHING_ROOM = 4  # columns more for the title, once some view has to go anyway


class BannerLink(NamedTuple):
    label: str
    chosen: bool
    action: str
    """The screen's action for a click."""
    tight: bool = False
    """Whether one space parts it from the next, in place of two."""

    @property
    def text(self) -> str:
        if self.tight:
            return f"[{self.label}] " if self.chosen else f"{self.label} "
        return f"[{self.label}]" if self.chosen else f" {self.label} "


class Banner(Panel):
    def __init__(
        self,
        title: str,
        views: Callable[[], Sequence[BannerLink]],
        tabs: Callable[[], Sequence[BannerLink]],
    ) -> None:
        super().__init__(self._line, clicked=self._follow, id="banner")
        self._heading, self._views, self._tabs = title, views, tabs
        self._targets: list[tuple[range, str]] = []

    def _line(self, width: int, height: int) -> Lines:
        """When it is tight, the app's name gives way, then the title, then the farthest views."""
        tabs = self._tabs()
        room = width - _length(tabs)
        views = _nearest(self._views(), room - _LEAST_TITLE - 1)
        room -= _length(views) + 1 if views else 0
        line, self._targets = Text(), []
        if cell_len(f"{_HOME} › {self._heading}") <= room:
            line.append(_HOME, "key").append(" › ", "muted")
            self._targets.append((range(len(_HOME)), "app.back"))
        line.append(fitted(Text(self._heading, "strong"), min(room, cell_len(self._heading))))
        if views:
            self._append(line.append(" "), views)
        line.pad_right(width - _length(tabs) - line.cell_len)
        self._append(line, tabs)
        yield line

    def _append(self, line: Text, links: Sequence[BannerLink]) -> None:
        for link in links:
            start = line.cell_len
            line.append(link.text.rstrip(), "chosen" if link.chosen else "muted")
            line.pad_right(start + cell_len(link.text) - line.cell_len)
            self._targets.append((range(start, line.cell_len), link.action))

    def _follow(self, column: int, row: int) -> None:
        for columns, action in self._targets:
            if column in columns:
                self.screen.call_later(self.screen.run_action, action)


def _nearest(views: Sequence[BannerLink], room: int) -> list[BannerLink]:
    """Those that fit round the chosen one. An arrow leads to the next that is left out."""
    tightened = [view._replace(tight=True) for view in views]
    if _length(tightened) <= room < _length(views):
        return tightened
    first, end, shown = 0, len(views), list(views)
    if _length(views) > room:
        room -= _BREATHING_ROOM
    while end - first > 1 and _length(shown) > room:
        here = next(index for index, view in enumerate(views) if view.chosen)
        if 2 * here >= first + end:
            first += 1
        else:
            end -= 1
        before = [view._replace(label="◀") for view in views[:first][-1:]]
        after = [view._replace(label="▶") for view in views[end:][:1]]
        shown = [*before, *views[first:end], *after]
    return shown


def _length(links: Sequence[BannerLink]) -> int:
    return sum(cell_len(link.text) for link in links)
