"""How figures look. Colour is never alone: a dash, a marker or a hatch goes with it."""

import textwrap
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font

from pactui.notation.text import harmless, shortened

INK, MUTED = "#1a1a1a", "#555555"
BLUE, RED, PALE = "#0b5394", "#c4440c", "#a9cbe8"
COLOURS = (BLUE, RED, "#1b8a5a", "#8e4a9e", "#8a6d00", MUTED)
DASHES = ("-", "--", "-.", ":", (0, (6, 2, 1, 2, 1, 2)), (0, (9, 3)))
MARKERS = "osD^vphP"
WIDTH = 8.0  # inches

SETTINGS = {
    "font.size": 12,
    "text.parse_math": False,
    "text.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#ebebeb",
    "legend.frameon": False,
    "legend.fontsize": 11,
    "legend.handleheight": 1.1,
    "lines.linewidth": 2,
    "savefig.dpi": 200,
    "svg.fonttype": "path",  # so that a reader needs no font
    "svg.hashsalt": "pactui",  # so that ids are the same in every run
    "pdf.fonttype": 42,
}
_LEGEND_CHARACTERS = 88


@cache
def _glyphs() -> frozenset[int]:
    font = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    return frozenset(FT2Font(str(font)).get_charmap())


def lettered(text: str, most: int = 70) -> str:
    """One line. A character that the font lacks is given by its code, and not as an empty box."""
    line = harmless(shortened(text, most)).replace("\n", " ")
    return "".join(c if ord(c) in _glyphs() else f"‹{ord(c):X}›" for c in line)


def folded(text: str, width: int, lines: int) -> str:
    """A short part between two dots, such as `seed 3`, stays on one line."""
    parts = lettered(text, width * lines).split(" · ")
    glued = "\xa0· ".join(p.replace(" ", "\xa0") if parts[1:] and len(p) < 30 else p for p in parts)
    return textwrap.fill(glued, width, max_lines=lines, placeholder=" …").replace("\xa0", " ")


def add_key(figure: Figure, entries: Sequence[tuple[Artist | tuple[Artist, ...], str]]) -> None:
    """Below the picture, where it covers nothing."""
    if not entries:
        return
    labels = [lettered(label) for _, label in entries]
    widths = [len(label) + 8 for label in labels]
    fit = len(labels) if sum(widths) <= _LEGEND_CHARACTERS else _LEGEND_CHARACTERS // max(widths)
    handles: list[Any] = [handle for handle, _ in entries]  # a tuple is drawn as one entry
    figure.legend(handles, labels, loc="outside lower center", ncols=max(1, fit), columnspacing=1.4)
