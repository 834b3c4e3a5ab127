"""The hierarchy, drawn so that each class lies inside those that its lines lead up to."""

from collections.abc import Callable

from rich.text import Text

WIDTH = 32
_PLACES = {  # the line, and the column of the middle of the name
    "all": (0, 18),
    "k-dl": (2, 18),
    "k-cnf": (4, 10),
    "k-dnf": (4, 26),
    "k-term-dnf": (6, 6),
    "k-dt": (6, 20),
    "conjunction": (8, 7),
}
_LINKS = (
    "",
    "                  │",
    "",
    "          ┌───────┴───────┐",
    "",
    "      ┌───┴───┐           │",
    "              └─         ─┘",
    "      │",
    "",
)


def diagram(label: Callable[[str], Text], width: int) -> list[Text]:
    lines = [Text.assemble((links.ljust(WIDTH), "line")) for links in _LINKS]
    for name, (y, middle) in _PLACES.items():
        text = label(name)
        start = max(0, middle - len(text) // 2)
        lines[y] = Text.assemble(lines[y][:start], text, lines[y][start + len(text) :])
    return [Text.assemble(" " * _margin(width), line) for line in lines]


def class_at(column: int, line: int, width: int) -> str:
    """The class nearest to a click."""
    column -= _margin(width)
    return min(_PLACES, key=lambda c: 8 * abs(_PLACES[c][0] - line) + abs(_PLACES[c][1] - column))


def _margin(width: int) -> int:
    return max(0, width - WIDTH) // 2
