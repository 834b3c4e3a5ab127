"""The shattering game: place points, and step through their labellings."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from pactui.course.catalogue import Topic
from pactui.setups.setup import count
from pactui.topics.vc import words
from pactui.topics.vc.lab.base import CHOOSE_FAMILY, PointsLab
from pactui.topics.vc.lab.board import PointBoard, Scene
from pactui.topics.vc.notation import print_points
from pactui.topics.vc.setup import VcSetup
from pactui.topics.vc.theory.shattering import FAMILIES, Points, obstacle, separators
from pactui.ui.stepper import Stepper
from pactui.ui.widgets.panel import Lines, Panel, window


class ShatterLab(PointsLab, Stepper[VcSetup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "next_impossible", "next ✗", tooltip="go to the next impossible labelling"),
        Binding("a", "place", "add points", tooltip="place and remove points with the keys"),
        Binding("g", "guess", "guess", tooltip="name the family's VC dimension"),
        Binding("p", "play", "play", show=False, tooltip="play"),
        Binding("p", "pause", "pause"),
        Binding("tab", "edit_fields", "edit", show=False, tooltip="type the coordinates"),
        CHOOSE_FAMILY,
    ]
    HELP = (
        "Find the largest set of points that the family can label in every way, then press g to "
        "name its VC dimension. Click to place or remove a point, or press a and use the arrows, "
        "or type coordinates in the field.\n\n"
        "Each step shows one labelling. The shaded region is a shape that gives it. If there is "
        "none, the points to blame are in [brackets]. Points in one place show their number. "
        "Thresholds and intervals look at x alone."
    )
    STEP = "labelling"
    GUESS_TITLE = "VC dimension"

    def __init__(self, topic: Topic, setup: VcSetup) -> None:
        self._best = dict.fromkeys(FAMILIES, 0)
        super().__init__(topic, setup)

    def prepare(self) -> None:
        family, self.points = self.setup.family, self.setup.placed
        self.found = separators(family, self.points)
        self.impossible = [each for each in range(self.length + 1) if each not in self.found]
        self.position = self.impossible[0] if self.impossible else min(1, self.length)
        if not self.impossible:
            self._best[family] = max(self._best[family], len(self.points))

    @property
    def length(self) -> int:
        return (1 << len(self.points)) - 1

    def panels(self) -> ComposeResult:
        self._list = Panel(
            self._labellings, self._tally, subtitle=self._score, clicked=self._pick, id="labellings"
        )
        yield self.fields(points=0)
        yield Horizontal(PointBoard(self._scene, self._placed, self.focus, self._title), self._list)

    def _title(self) -> str:
        return words.plural(self.setup.family).capitalize()

    def _tally(self) -> str:
        return f"{len(self.found):,} of {self.length + 1:,} possible"

    def _score(self) -> str:
        return f"most shattered: {self._best[self.setup.family]}"

    def _scene(self) -> Scene:
        family, separator = self.setup.family, self.found.get(self.position)
        blamed = obstacle(family, self.points, self.position) if separator is None else 0
        return Scene(self.points, FAMILIES[family].planar, self.position, separator or (), blamed)

    def _placed(self, points: Points) -> None:
        self.try_change({"points": print_points(points)})

    def _shown(self, height: int) -> range:
        return window(self.length + 1, self.position, height - 1)

    def _labellings(self, width: int, height: int) -> Lines:
        m = len(self.points)
        gap = " " if 2 * m + 3 <= width else ""
        yield Text("    " + gap.join(map(words.name, range(m))), "muted")
        for labelling in self._shown(height):
            current = labelling == self.position
            yield Text.assemble(
                "▶ " if current else "  ",
                ("✓ ", "good") if labelling in self.found else ("✗ ", "bad"),
                gap.join(words.signs(labelling, m)),
                style="cursor" if current else "",
            )

    def _pick(self, column: int, line: int) -> None:
        shown = self._shown(self._list.size.height)
        if 0 < line <= len(shown):
            self.go_to(shown[line - 1])

    def explanation(self) -> Text:
        family = self.setup.family
        standing = (
            words.standing(family, self.points),
            "muted" if self.impossible else "good",
        )
        if not self.points:
            return Text.assemble(standing)
        return Text.assemble(words.verdict(family, self.points, self.position), "\n", standing)

    def action_place(self) -> None:
        self.query_one(PointBoard).focus()

    def action_next_impossible(self) -> None:
        if not self.impossible:
            self.notify("None is impossible: these points are shattered.")
            return
        later = (each for each in self.impossible if each > self.position)
        self.action_step(next(later, self.impossible[0]) - self.position)

    def has_question(self) -> bool:
        """There is just one, and it is put until it is answered."""
        return not (self.guessing and any(self.guesses))

    def guess(self) -> None:
        family = self.setup.family
        prompt = f"What is the size of the largest set that {words.plural(family)} shatter?"
        judge = partial(words.judge_dimension, family)
        self.ask_text(prompt, count(0, 1000), lambda guess: self.judge(*judge(guess)))
