"""A colouring as text: a letter for each vertex in order, and a dot for one with no colour."""

from string import ascii_uppercase as LETTERS

from pactui.errors import InputError
from pactui.topics.colouring.theory.reduction import Colours


def colour_letter(colour: int | None) -> str:
    return "." if colour is None else LETTERS[colour]


def print_colours(colours: Colours) -> str:
    return "".join(map(colour_letter, colours)).rstrip(".")


def parse_colours(text: str, size: int, k: int) -> Colours:
    """Digits from 1 do as well as letters. Vertices past the end have no colour."""
    known: dict[str, int | None] = {".": None}
    for colour in range(k):
        known[LETTERS[colour]] = known[str(colour + 1)] = colour
    colours: list[int | None] = []
    for position, character in enumerate(text):
        if character in ", \t\n":
            continue
        if character.upper() not in known:
            choice = "A" if k == 1 else f"A to {LETTERS[k - 1]}"
            message = f"With k = {k} a colour is {choice}, and a dot is none."
            raise InputError(message, text, position)
        if len(colours) == size:
            raise InputError(f"There are more colours here than vertices, {size}.", text, position)
        colours.append(known[character.upper()])
    return (*colours, *[None] * (size - len(colours)))
