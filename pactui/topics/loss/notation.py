"""A small joint distribution as text: `name: P(x, y=0), P(x, y=1)` for each input."""

import re
from collections.abc import Sequence
from fractions import Fraction

from pactui.errors import InputError
from pactui.notation.distributions import require_total_of_one
from pactui.notation.numbers import parse_probability, print_number
from pactui.notation.text import harmless
from pactui.notation.tokens import located, require_short
from pactui.theory import limits
from pactui.topics.loss.theory import INPUTS, Cell

_SHAPE = "Write a name, P(x, y=0) and P(x, y=1) for each input, as in 'a: 0.4, 0.1; b: 0.2, 0.3'."


def parse_joint(text: str) -> tuple[Cell, ...]:
    require_short(text)
    rows = list(re.finditer(r"[^;\s][^;\n]*", text))
    if not rows:
        raise InputError(_SHAPE, text, 0)
    limits.require(len(rows), INPUTS, "inputs")
    cells = tuple(_cell(text, row, chr(ord("a") + i)) for i, row in enumerate(rows))
    total = sum((cell.negative + cell.positive for cell in cells), Fraction(0))
    require_total_of_one(total, "probabilities")
    return cells


def _cell(text: str, row: re.Match[str], unnamed: str) -> Cell:
    name, _, numbers = row[0].rpartition(":")
    start = row.end() - len(numbers)
    pieces = list(re.finditer(r"[^,\s][^,]*" if "," in numbers else r"\S+", numbers))
    if len(pieces) != 2:
        raise InputError(_SHAPE, text, start)
    masses = []
    for piece in pieces:
        with located(text, start + piece.start()):
            masses.append(parse_probability(piece[0]))
    return Cell(harmless(name).strip() or unnamed, *masses)


def print_joint(cells: Sequence[Cell], separator: str = "; ") -> str:
    return separator.join(
        f"{name}: {print_number(negative)}, {print_number(positive)}"
        for name, negative, positive in cells
    )
