"""The board on which points are placed, by keys or by mouse."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from pactui.topics.vc.notation import GRID
from pactui.topics.vc.theory.shattering import Point, Points, Separator
from pactui.topics.vc.words import name
from pactui.ui.widgets.columns import Cell, style_runs
from pactui.ui.widgets.panel import Caption, Lines, Panel

_MARGIN = 3
_LINE_HEIGHT = GRID.y // 2  # where a family on the line is drawn


@dataclass(frozen=True)
class Scene:
    points: Points
    planar: bool
    labelling: int
    separator: Separator
    blamed: int
    """The points that make the labelling impossible."""

    def place(self, point: Point) -> Point:
        return point if self.planar else Point(point.x, _LINE_HEIGHT)

    def at(self, place: Point) -> list[int]:
        return [i for i, point in enumerate(self.points) if self.place(point) == self.place(place)]

    def marker(self, indices: list[int]) -> Cell:
        """A name and a sign. Points in one place show how many they are."""
        signs = {"+" if self.labelling >> i & 1 else "−" for i in indices}
        sign = "±" if len(signs) > 1 else signs.pop()
        label = name(indices[0]) if len(indices) == 1 else str(len(indices))
        if any(self.blamed >> i & 1 for i in indices):
            return f"[{label}{sign}]", "warn"
        return label + sign, "good" if sign == "+" else "bad"


class PointBoard(Panel, can_focus=True):
    FOCUS_ON_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1, 0)", "move", key_display="←↑↓→"),
        Binding("left", "move(-1, 0)", show=False),
        Binding("up", "move(0, 1)", show=False),
        Binding("down", "move(0, -1)", show=False),
        Binding(
            "space,enter", "add", "place", tooltip="place a point, on top of another if you like"
        ),
        Binding("x,backspace,delete", "take", "remove", tooltip="remove the point here"),
        Binding("escape", "leave", "done", tooltip="stop placing points"),
    ]

    def __init__(
        self,
        scene: Callable[[], Scene],
        placed: Callable[[Points], object],
        left: Callable[[], object],
        title: Caption,
    ) -> None:
        super().__init__(
            self._lines_for, title, subtitle=self._hint, clicked=self._click, id="board"
        )
        self._scene, self._placed, self._left = scene, placed, left
        self.cursor = Point(GRID.x // 2, GRID.y // 2)

    def _hint(self) -> str:
        if not self.has_focus:
            return "click or press a to place points"
        place = f"{self.cursor.x}" + (f",{self.cursor.y}" if self._scene().planar else "")
        return f"at {place} · esc when done"

    def _scale(self) -> tuple[int, int]:
        """Columns and lines to one step of the grid."""
        width, height = self.size
        return max(1, (width - _MARGIN - 3) // GRID.x), max(1, (height - 2) // GRID.y)

    def _top(self) -> int:
        return max(0, (self.size.height - 2 - GRID.y * self._scale()[1]) // 2)

    def _lines_for(self, width: int, height: int) -> Lines:
        yield from [""] * self._top()
        yield from self._rows(self._scene(), *self._scale())

    def _rows(self, scene: Scene, across: int, down: int) -> Iterator[Text]:
        for line in range(GRID.y * down + 1):
            y = GRID.y - line / down
            on_grid = line % down == 0 and (scene.planar or y == _LINE_HEIGHT)
            cells = [
                self._ground(
                    scene, (column - 1) / across, y, on_grid and (column - 1) % across == 0
                )
                for column in range(GRID.x * across + 4)
            ]
            if on_grid:
                self._mark(cells, scene, int(y), across)
            label = f"{y:.0f}" if on_grid and scene.planar and y % 5 == 0 else ""
            yield Text.assemble((label.rjust(_MARGIN - 1) + " ", "muted"), *style_runs(cells))
        labels = "".join(str(x).ljust(5 * across) for x in range(0, GRID.x + 1, 5))
        yield Text(" " * (_MARGIN + 1) + labels.rstrip(), "muted")

    @staticmethod
    def _ground(scene: Scene, x: float, y: float, dot: bool) -> Cell:
        near = scene.planar or abs(y - _LINE_HEIGHT) <= 1
        if near and any(part.contains(x, y) for part in scene.separator):
            return "░", "accent"
        return "·" if dot and 0 <= x <= GRID.x else " ", "line"

    def _mark(self, cells: list[Cell], scene: Scene, y: int, across: int) -> None:
        marks = {
            x: scene.marker(scene.at(Point(x, y)))
            for x, height in sorted(map(scene.place, scene.points))
            if height == y
        }
        if self.has_focus and scene.place(self.cursor).y == y:
            marks[self.cursor.x] = marks.get(self.cursor.x, ("┼", ""))[0], "chosen"
        # Brackets go down first, so that they never cover a neighbour's name.
        for bare in (False, True):
            for x, (text, style) in marks.items():
                start = 1 + x * across - (text.startswith("[") and not bare)
                for offset, sign in enumerate(text.strip("[]") if bare else text):
                    if start + offset < len(cells):
                        cells[start + offset] = sign, style

    def _click(self, column: int, line: int) -> None:
        across, down = self._scale()
        x, y = round((column - _MARGIN - 1.4) / across), GRID.y - round((line - self._top()) / down)
        if 0 <= x <= GRID.x and 0 <= y <= GRID.y:
            self.cursor = Point(x, y)
            if self._scene().at(self.cursor):
                self.action_take()
            else:
                self.action_add()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.redraw()

    def action_move(self, right: int, up: int) -> None:
        x, y = self.cursor.x + right, self.cursor.y + (up if self._scene().planar else 0)
        self.cursor = Point(max(0, min(x, GRID.x)), max(0, min(y, GRID.y)))
        self.redraw()

    def action_add(self) -> None:
        scene = self._scene()
        self._placed((*scene.points, self.cursor if scene.planar else Point(self.cursor.x)))

    def action_take(self) -> None:
        scene = self._scene()
        if here := scene.at(self.cursor):
            self._placed(scene.points[: here[-1]] + scene.points[here[-1] + 1 :])

    def action_leave(self) -> None:
        self._left()
