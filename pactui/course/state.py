"""What a lab reports of itself, and what a task's check makes of it."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

S_co = TypeVar("S_co", covariant=True)
R_co = TypeVar("R_co", covariant=True)


@dataclass(frozen=True)
class LabState(Generic[S_co, R_co]):
    setup: S_co
    result: R_co
    """Whatever the lab has worked out, or the user has built in it, beyond the setup."""
    position: int = 0
    guesses: tuple[bool, ...] = ()
    """Whether each guess was right, oldest first."""


class Ruling(NamedTuple):
    solved: bool
    missing: str = ""


START_AGAIN = "Press ctrl+l, Enter to start again."
SOLVED = Ruling(True)
UNTRIED = Ruling(False)


def not_yet(missing: str) -> Ruling:
    return Ruling(False, missing)
