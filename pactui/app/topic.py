"""A topic: its lab, lesson and quiz as three tabs."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from pactui.course.catalogue import Topic
from pactui.course.presets import presets
from pactui.course.settings import remember
from pactui.errors import InputError
from pactui.setups.setup import Setup
from pactui.ui.dialogs.choose import Choose
from pactui.ui.lab import Lab
from pactui.ui.messages import TABS, refusals_shown
from pactui.ui.page import LEAVE, Pane, TutorScreen, drop_paint, trail
from pactui.ui.widgets.keybar import KeyBar
from pactui.ui.widgets.panel import Lines, Panel, spread_out

Views = dict[str, tuple[str, type[Lab[Any]]]]
"""A lab with several views: each value of the setup's `view` key, with its title and class."""

_TAB_WIDTH = 10


def views_of(topic: Topic) -> Views:
    lab = resolve_name(topic.code.lab)
    return lab if isinstance(lab, dict) else {"": ("", lab)}


class TopicScreen(TutorScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "tab('lab')", "lab", show=False, tooltip="the lab"),
        Binding("2", "tab('lesson')", "lesson", show=False, tooltip="the lesson"),
        Binding("3", "tab('quiz')", "quiz", show=False, tooltip="the quiz"),
        Binding("v", "next_view", "view", tooltip="the lab's next view"),
        Binding("o", "presets", "presets", tooltip="open a preset"),
        LEAVE,
    ]
    AUTO_FOCUS = ""
    lab: Lab[Any]

    def __init__(self, topic: Topic, tab: str = "lab", setup: Setup | None = None) -> None:
        """Raises InputError if the lab refuses the setup."""
        super().__init__()
        sheets = ("workbench/workbench.tcss", *topic.code.styles)
        self.css_path = [Path(__file__).parents[1] / sheet for sheet in sheets]
        self.topic, self.tab = topic, tab if tab in TABS else "lab"
        self._panes: dict[str, Pane] = {} if setup is None else {"lab": self._make_lab(setup)}
        self._banner = Panel(self._draw_banner, clicked=self._click_banner, id="banner")

    def compose(self) -> ComposeResult:
        yield self._banner
        yield KeyBar()

    async def on_mount(self) -> None:
        await self.action_tab(self.tab)

    def _make_lab(self, setup: Setup) -> Lab[Any]:
        views = views_of(self.topic)
        _, kind = views.get(setup.text("view")) or next(iter(views.values()))
        self.lab = kind(self.topic, setup)
        return self.lab

    def _make_pane(self, tab: str) -> Pane:
        """Each tab is built, and its modules imported, when it is first shown."""
        if tab == "lesson":
            from pactui.app.lesson import LessonPane

            return LessonPane(self.topic.id)
        if tab == "quiz":
            from pactui.app.quiz.pane import QuizPane

            return QuizPane(self.topic)
        return self._make_lab(presets(self.topic)[0].setup)

    async def action_tab(self, tab: str) -> None:
        self.tab = tab
        if tab not in self._panes:
            self._panes[tab] = self._make_pane(tab)
        pane = self._panes[tab]
        self.about = pane.HELP
        for other in self._panes.values():
            other.display = other is pane
        if not pane.is_attached:
            await self.mount(pane)
        self.set_focus(pane if pane.focusable else next(iter(self.focus_chain), None))
        remember(topic=self.topic.id, tab=tab)
        self._banner.redraw()
        self.refresh_bindings()

    async def open_lab(self, setup: Setup) -> None:
        with refusals_shown(self), self.app.batch_update():
            old, self._panes["lab"] = self._panes.get("lab"), self._make_lab(setup)
            if old is not None:
                old.display = False
            await self.action_tab("lab")
            if old is not None:
                drop_paint(old)
                await old.remove()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("next_view", "presets") and (self.tab != "lab" or "lab" not in self._panes):
            return False
        return action != "next_view" or len(views_of(self.topic)) > 1

    async def action_next_view(self) -> None:
        names, setup = list(views_of(self.topic)), self.lab.saved_setup()
        following = names[(names.index(setup.view) + 1) % len(names)]
        try:
            moved = setup.changed({"view": following})
            moved.check_ready()
        except InputError:
            # This setup has no meaning there, so the view opens on a preset of its own.
            setups = (preset.setup for preset in presets(self.topic))
            moved = next(each for each in setups if each.text("view") == following)
        await self.open_lab(moved)

    def action_presets(self) -> None:
        options = presets(self.topic)
        dialog = Choose("Presets", "", [p.title for p in options], [p.about for p in options])
        dialog.ask(self, lambda index: self.call_later(self.open_lab, options[index].setup))

    def _draw_banner(self, width: int, height: int) -> Lines:
        place = trail(self.topic.title)
        if self.check_action("next_view", ()):
            views, view = views_of(self.topic), self.lab.setup.view
            which = f" {list(views).index(view) + 1}/{len(views)}"
            place.append(" › ", "muted").append(views[view][0]).append(which, "muted")
        tabs = Text()
        for number, tab in enumerate(TABS, 1):
            label = f"{number} {tab.title()}".center(_TAB_WIDTH)
            tabs.append(label, "chosen" if tab == self.tab else "muted")
        yield spread_out(place, tabs, width)

    def _click_banner(self, column: int, row: int) -> None:
        index = len(TABS) + (column - self._banner.size.width) // _TAB_WIDTH
        if index >= 0:
            self.call_later(self.action_tab, TABS[index])
        elif column < len("pactui"):
            self.call_later(self.run_action, "app.back")
        elif self.check_action("next_view", ()):
            self.call_later(self.action_next_view)
