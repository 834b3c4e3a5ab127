"""The lines above the lab: the goal, then what is missing, a hint, or what it all meant."""

from rich.text import Text

from pactui.course.keystrokes import Keystroke
from pactui.course.state import UNTRIED, Ruling
from pactui.course.tasks import Task, tasks
from pactui.ui.widgets.panel import Lines, Panel, spread_out, wrapped

_LEAST_HEIGHT = 3
_MOST_HEIGHT = 6
_KEYS = {"ctrl+t": "hint", "ctrl+r": "show me", "ctrl+n": "skip", "ctrl+l": "all", "y": "free play"}
_SOLVED_KEYS = {"enter": "go on", "2": "read why", "ctrl+l": "try again", "y": "free play"}
_PAGE_KEYS = {"esc": "back to the lab"}
_KEY_SIGNS = {"right": "→", "left": "←", "up": "↑", "down": "↓", "enter": "Enter", "tab": "Tab"}


class Effort:
    """One go at a task. Once solved it stays so, whatever the lab does next."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.ruling = UNTRIED
        self.shown = False
        self.note = Text(task.how, "muted")
        self._hints = 0
        self._typed = ""

    def take(self, ruling: Ruling) -> None:
        self.ruling = ruling
        self.note = Text(ruling.missing, "warn") if ruling.missing else Text(self.task.how, "muted")

    def hint(self) -> None:
        """After the last they come round again."""
        hints = self.task.hints
        number = self._hints % len(hints)
        self.note = Text.assemble((f"Hint {number + 1} of {len(hints)}: ", "extra"), hints[number])
        self._hints += 1

    def announce(self, stroke: Keystroke) -> None:
        self._typed = self._typed + stroke.key if stroke.typed else ""
        verb = "type" if stroke.typed else "press"
        what = self._typed or _KEY_SIGNS.get(stroke.key, stroke.key)
        self.note = Text.assemble(
            (f"Watch me {verb} ", "extra"), (what, "key"), ("   (a key of yours stops me)", "muted")
        )


class TaskBar(Panel):
    KEYS, SOLVED_KEYS = _KEYS, _SOLVED_KEYS

    def __init__(self) -> None:
        super().__init__(self._lines, clicked=self._press)
        self.effort: Effort | None = None
        self._places: list[tuple[range, str]] = []

    def update(self) -> None:
        """It grows for a long note, and the lab is laid out again only then."""
        lines = list(self._lines(max(1, self.app.size.width - 2), _MOST_HEIGHT))
        self.styles.height = max(_LEAST_HEIGHT, min(len(lines), _MOST_HEIGHT))
        self.redraw()

    def on_resize(self) -> None:
        self.update()

    def _lines(self, width: int, height: int) -> Lines:
        effort = self.effort
        if effort is None:
            return
        task, listed = effort.task, tasks(effort.task.topic)
        place = f"Task {listed.index(task) + 1} of {len(listed)}"
        if effort.ruling.solved:
            heading = Text(f"✓ {place} {'shown' if effort.shown else 'done'}", "good")
            yield self._heading(heading, task.title, self.SOLVED_KEYS, width)
            yield from wrapped(task.closing, width)
        else:
            yield self._heading(Text(place, "accent"), task.title, self.KEYS, width)
            yield from wrapped(Text(task.goal, "strong"), width)
            yield from wrapped(self._note(effort), width)

    def _note(self, effort: Effort) -> Text:
        return effort.note

    def _heading(self, place: Text, title: str, keys: dict[str, str], width: int) -> Text:
        offers = [Text.assemble((key, "key"), (f" {what}", "muted")) for key, what in keys.items()]
        right = Text("  ").join(offers)
        if len(place) + len(title) + len(right) + 4 <= width:
            place.append(f"  {title}")
        column, self._places = width - len(right), []
        for key, offer in zip(keys, offers, strict=True):
            self._places.append((range(column, column + len(offer)), key))
            column += len(offer) + 2
        return spread_out(place, right, width)

    def _press(self, column: int, row: int) -> None:
        for place, key in self._places:
            if not row and column in place:
                self.app.simulate_key("escape" if key == "esc" else key)


class PageBar(TaskBar):
    """On a page that the lab has opened, where the task's keys and its advice do not apply."""

    KEYS = SOLVED_KEYS = _PAGE_KEYS

    def __init__(self, effort: Effort) -> None:
        super().__init__()
        self.effort, self._ruling_before = effort, effort.ruling

    def _note(self, effort: Effort) -> Text:
        if effort.ruling != self._ruling_before:
            return effort.note
        return Text("This page belongs to the lab. The task's hints are back there.", "muted")
