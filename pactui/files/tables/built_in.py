"""Tables for those with no file: small invented ones, and classics generated from their rules."""

from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from pactui.errors import InputError
from pactui.files.tables.addresses import PREFIX
from pactui.notation.text import did_you_mean

_ROBOT = {
    "head": ("round", "square", "octagon"),
    "body": ("round", "square", "octagon"),
    "smiling": ("yes", "no"),
    "holding": ("sword", "balloon", "flag"),
    "jacket": ("red", "yellow", "green", "blue"),
    "tie": ("yes", "no"),
}
_SQUARES = ("nw", "n", "ne", "w", "centre", "e", "sw", "s", "se")
_LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

Robot = dict[str, str]


class BuiltIn(NamedTuple):
    about: str
    text: Callable[[], str]
    credit: str = "Invented for pactui."


def _stored(name: str) -> Callable[[], str]:
    return lambda: files(__package__).joinpath("samples", f"{name}.csv").read_text("utf-8")


def _csv(names: Iterable[str], rows: Iterable[tuple[Iterable[str], bool]]) -> str:
    lines = [names, *((*cells, "yes" if label else "no") for cells, label in rows)]
    return "".join(",".join(line) + "\n" for line in lines)


def _monks(about: str, rule: Callable[[Robot], bool]) -> BuiltIn:
    def text() -> str:
        robots = (dict(zip(_ROBOT, values, strict=True)) for values in product(*_ROBOT.values()))
        return _csv([*_ROBOT, "class"], ((robot.values(), rule(robot)) for robot in robots))

    credit = "Generated from the rule in The MONK's Problems (S. Thrun and others, 1991)."
    return BuiltIn(f"432 robots; {about}", text, credit)


def _monks_1(robot: Robot) -> bool:
    return robot["head"] == robot["body"] or robot["jacket"] == "red"


def _monks_2(robot: Robot) -> bool:
    return sum(robot[name] == values[0] for name, values in _ROBOT.items()) == 2


def _monks_3(robot: Robot) -> bool:
    green_sword = robot["jacket"] == "green" and robot["holding"] == "sword"
    return green_sword or (robot["jacket"] != "blue" and robot["body"] != "octagon")


def _has_line(board: str, player: str) -> bool:
    return any(board[a] == board[b] == board[c] == player for a, b, c in _LINES)


def _final_boards() -> Iterator[str]:
    """Every way that a game can end when x starts; b is a blank square."""
    playing = {"b" * 9}
    for player in "xoxoxoxox":
        moved = {
            board[:i] + player + board[i + 1 :]
            for board in playing
            for i in range(9)
            if board[i] == "b"
        }
        playing = {board for board in moved if "b" in board and not _has_line(board, player)}
        yield from moved - playing


def _tic_tac_toe() -> str:
    boards = sorted(_final_boards())
    return _csv([*_SQUARES, "x_wins"], ((board, _has_line(board, "x")) for board in boards))


BUILT_IN = {
    "picnic": BuiltIn("10 weekends; a conjunction fits", _stored("picnic")),
    "cycling": BuiltIn("14 mornings; a 1-decision list fits", _stored("cycling")),
    "houseplants": BuiltIn("12 plants; a list needs k = 2", _stored("houseplants")),
    "films": BuiltIn("10 films; two rows contradict each other", _stored("films")),
    "monks-1": _monks("head like body, or a red jacket", _monks_1),
    "monks-2": _monks("exactly two first values", _monks_2),
    "monks-3": _monks("a short DNF, without noise", _monks_3),
    "tic-tac-toe": BuiltIn(
        "958 final boards; a list needs k = 3",
        _tic_tac_toe,
        "Generated from the rules of the game, after D. Aha's endgame table (1991).",
    ),
}


def built_in(path: str) -> BuiltIn | None:
    """The table that `builtin:NAME` names; None for the name of a file."""
    if not path.startswith(PREFIX):
        return None
    name = path.removeprefix(PREFIX).strip().lower()
    if name not in BUILT_IN:
        raise InputError(did_you_mean(name, list(BUILT_IN))).about("built-in table")
    return BUILT_IN[name]
