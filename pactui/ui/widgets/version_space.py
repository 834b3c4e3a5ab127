"""A version space: a field with a cell for each hypothesis, and the names of those left."""

from itertools import islice

import numpy as np
from rich.text import Text

from pactui.notation.printing import show_formula
from pactui.notation.vocabulary import Vocabulary
from pactui.theory.bits import unpack
from pactui.theory.learners.halving import Vote
from pactui.ui.widgets.columns import in_columns
from pactui.ui.widgets.karnaugh import Symbol, legend

_OUT = Symbol("·", "line", "out")
_LEFT, _REMOVED = Symbol("●", "good", "still in"), Symbol("×", "bad", "just out")
_SHADES = "░▒▓█"


def version_space(
    vote: Vote, removed: int, width: int, height: int, vocabulary: Vocabulary
) -> list[Text]:
    """`removed` is the set of hypotheses that the last example ruled out."""
    members = vote.voters.members
    if len(members) <= 2 * height:
        named = [_named(vote, removed, i, vocabulary) for i in range(len(members))]
        if len(named) <= height or 2 * max(map(len, named)) + 2 <= width:
            return in_columns(len(named), lambda count: named[:count], width, height)
    naming = vote.count <= max(1, height // 2)
    lines = _field(vote, removed, width, max(2, height - vote.count if naming else height))

    def first(count: int) -> list[str]:
        return [f"● {show_formula(member, vocabulary)}" for member in islice(vote, count)]

    room = height - len(lines)
    return lines + (in_columns(vote.count, first, width, room) if naming or room > 1 else [])


def _named(vote: Vote, removed: int, i: int, vocabulary: Vocabulary) -> Text:
    name = show_formula(vote.voters.members[i], vocabulary)
    if vote.alive >> i & 1:
        return Text.assemble((f"{_LEFT.sign} ", _LEFT.style), name)
    if removed >> i & 1:
        return Text.assemble((f"{_REMOVED.sign} ", _REMOVED.style), (name, "gone"))
    return Text.assemble((f"{_OUT.sign} {name}", "muted"))


def _field(vote: Vote, removed: int, width: int, height: int) -> list[Text]:
    """Where cells are too few, each stands for several hypotheses, shaded by the share left."""
    total = len(vote.voters.members)
    each = 1 if total <= width * height else -(-total // (width * (height - 1)))
    starts = np.arange(0, total, each)
    left, gone = (np.add.reduceat(unpack(s, total), starts) for s in (vote.alive, removed))
    sizes = np.diff(starts, append=total)
    cells = []
    for alive, out, size in zip(left.tolist(), gone.tolist(), sizes.tolist(), strict=True):
        sign, style, _ = _LEFT if alive else _REMOVED if out else _OUT
        cells.append((_SHADES[3 * alive // size] if alive and each > 1 else sign, style))
    key = legend([_LEFT, _REMOVED], width)[:1]
    if each > 1:
        key = [Text(f"{each:,} to a cell: █ in ▒ some × out", "muted")]
    rows = [Text.assemble(*cells[i : i + width]) for i in range(0, len(cells), width)]
    return [*rows, *key][:height]
