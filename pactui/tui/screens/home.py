"""The first screen: the parts and their topics, with a preview of the highlighted one."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widgets.option_list import Option

from pactui.course.catalogue import Topic, find_topic, read_toml, topics
from pactui.course.settings import recall
from pactui.tui.dialogs.choose import Options
from pactui.tui.messages import OpenTopic
from pactui.tui.widgets.keybar import KeyBar
from pactui.tui.widgets.panel import Lines, Panel, wrapped


class Home(Screen[None]):
    DEFAULT_CSS = """
    Home #banner { height: 1; background: $surface; }
    Home Options, Home Options:focus {
        width: 38; height: 1fr; max-height: 100%; border: round $border-blurred;
    }
    Home Options > .option-list--option-disabled { color: $primary; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "open('lab')", "lab", tooltip="open the topic's lab"),
        Binding("2", "open('lesson')", "lesson", tooltip="open its lesson"),
        Binding("3", "open('quiz')", "quiz", tooltip="open its quiz"),
    ]
    AUTO_FOCUS = "Options"
    about = (
        "Pick a topic. Each has a lab to play in, a short lesson and a quiz. "
        "Nothing is locked; if you are new, start at the top."
    )

    def compose(self) -> ComposeResult:
        yield Panel(self._banner, id="banner")
        with Horizontal():
            yield Options(*self._options())
            yield Panel(self._preview, lambda: self.topic.title, id="preview")
        yield KeyBar()

    def _options(self) -> list[Option]:
        options, part = [], ""
        for topic in topics():
            if topic.part != part:
                part = topic.part
                options.append(Option(Content(part), disabled=True))
            options.append(Option(Content(f"  {topic.title}"), id=topic.id))
        return options

    def on_screen_resume(self) -> None:
        options, last = self.query_one(Options), recall("topic")
        if any(topic.id == last for topic in topics()):
            options.highlighted = options.get_option_index(last)

    @property
    def topic(self) -> Topic:
        option = self.query_one(Options).highlighted_option
        return find_topic(option.id) if option and option.id else topics()[0]

    def _banner(self, width: int, height: int) -> Lines:
        yield Text.assemble(("pactui", "key"), ("  a tutor for PAC learning", "muted"))

    def _preview(self, width: int, height: int) -> Lines:
        yield from wrapped(self.topic.about, width)
        yield ""
        yield Text("In the lab", "accent")
        for preset in read_toml(self.topic.folder / "presets.toml").values():
            yield Text.assemble(("· ", "muted"), preset["title"])

    def on_option_list_option_highlighted(self) -> None:
        self.query_one("#preview", Panel).redraw()

    def on_option_list_option_selected(self) -> None:
        """The topic she left opens at the tab she left."""
        self.action_open(recall("tab", "lab") if self.topic.id == recall("topic") else "lab")

    def action_open(self, tab: str) -> None:
        self.post_message(OpenTopic(self.topic.id, tab))
