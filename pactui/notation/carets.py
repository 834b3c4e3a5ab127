"""Points at the place where a piece of text went wrong."""

from rich.cells import cell_len

from pactui.errors import InputError
from pactui.notation.text import harmless


def caret_lines(error: InputError, width: int) -> tuple[str, str]:
    """The offending line, cut to `width` cells round the fault, and a line with ^ under it.

    With no position the second line is empty.
    """
    text, width = error.text, max(1, width)
    position = min(max(error.position or 0, 0), len(text))
    start = text.rfind("\n", 0, position) + 1
    # No character is drawn in less than a cell, save a few marks, so this much is plenty.
    reach = 4 * width
    before = harmless(text[max(start, position - reach) : position])
    after = harmless(text[position : position + reach].partition("\n")[0]).rstrip()
    room_after = min(max(1, cell_len(after)), (width + 1) // 2)
    before = _cut(before[::-1], width - room_after)[::-1]
    line = before + _cut(after, width - cell_len(before))
    return line, "" if error.position is None else " " * cell_len(before) + "^"


def _cut(text: str, cells: int) -> str:
    if cell_len(text) <= cells:
        return text
    while text and cell_len(text) >= cells:
        text = text[:-1]
    return text + "…" if cells > 0 else ""
