"""A finite family's points on a line or in the plane, with what is known of each."""

from rich.text import Text

from pactui.learning.family_domain import FamilyDomain
from pactui.theory.boolean.concepts import Concept
from pactui.theory.learners.halving import Vote
from pactui.ui.widgets.karnaugh import Symbol, legend
from pactui.ui.widgets.panel import side_by_side
from pactui.workbench.frame import Frame

POSITIVE, NEGATIVE = Symbol("+", "good", "seen as 1"), Symbol("−", "bad", "seen as 0")
SAYS = {True: Symbol("●", "accent", "h says 1"), False: Symbol("·", "muted", "h says 0")}
_ALL_SAY = {True: Symbol("●", "accent", "all say 1"), False: Symbol("·", "muted", "all say 0")}
_DISPUTED = Symbol("?", "warn", "disputed")
_MOST_POINTS = 256  # as many as a run remembers the arrival of
_KEY_LINES, _KEY_WIDTH = 5, 12


def _axes(frame: Frame) -> dict[str, range] | None:
    domain = frame.run.experiment.domain
    if not isinstance(domain, FamilyDomain) or len(domain.inputs) > _MOST_POINTS:
        return None
    family = domain.over.family
    axes = {name: family.ranges[name] for name in family.coordinates}
    return axes if len(axes) <= 2 else None


def grid_lines(frame: Frame) -> int:
    """The height that it needs; 0 if there is none."""
    axes = _axes(frame)
    if axes is None:
        return 0
    return max(_KEY_LINES, 1 + len([*axes.values()][1])) if len(axes) == 2 else _KEY_LINES


def point_grid(frame: Frame, width: int, height: int) -> list[Text] | None:
    """None if it does not fit."""
    axes = _axes(frame)
    if axes is None or not frame.ready or grid_lines(frame) > height:
        return None
    (x_name, across), (y_name, up) = [*axes.items(), ("", range(1))][:2]
    cell = 1 + max(len(str(across[0])), len(str(across[-1])))
    margin = 2 + len(y_name) + max(len(str(up[0])), len(str(up[-1]))) if y_name else 0
    labels = {
        example.x: example.label
        for example, at in list(frame.run.first_seen.items())
        if at <= frame.number
    }
    current = frame.step.example.x if frame.step else None
    lines = []
    for row in reversed(range(len(up))):
        name = y_name if row == len(up) - 1 else ""
        line = Text(f"{name} {up[row]} ".rjust(margin) if y_name else "", "muted")
        for x in range(row, len(across) * len(up), len(up)):
            sign, style, _ = _symbol(frame, x, labels.get(x))
            line.append(" " * (cell - 1)).append(sign, "chosen" if x == current else style)
        lines.append(line)
    numbers = "".join(str(value).rjust(cell) for value in across)
    lines.append(Text(f"{'':{margin}}{numbers} {x_name}", "muted"))
    used = lines[-1].cell_len + 2
    if used > width + 2:
        return None
    known = [*_ALL_SAY.values(), _DISPUTED] if isinstance(frame.outcome, Vote) else SAYS.values()
    symbols = [POSITIVE, NEGATIVE, *(known if isinstance(frame.outcome, Concept) else ())]
    if y_name and used + _KEY_WIDTH <= width:
        return side_by_side(lines, legend(symbols, _KEY_WIDTH), used)
    return [*lines, *legend(symbols, width)][:height]


def _symbol(frame: Frame, x: int, label: bool | None) -> Symbol:
    h = frame.outcome
    if label is not None:
        return POSITIVE if label else NEGATIVE
    if isinstance(h, Vote):
        votes = h.votes_for(x)
        return _ALL_SAY[bool(votes)] if votes in (0, h.alive) else _DISPUTED
    return SAYS[isinstance(h, Concept) and h(x)]
