"""Short pieces of text set out in columns."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.text import Text

from pactui.ui.widgets.panel import Line, fitted

_GAP = 2


def in_columns(
    count: int, first: Callable[[int], Sequence[Line]], width: int, height: int
) -> list[Text]:
    """As many of `count` items as fit, row by row. `first(i)` gives the first i of them."""
    if height < 1:
        return []
    items = first(min(count, height * max(1, width // 4)))
    across = 1
    for trying in range(1, max(1, width // 4) + 1):
        if trying * (_widest(items[: trying * height]) + _GAP) > width + _GAP:
            break
        across = trying
    cut = count > across * height
    shown = items[: across * (height - cut)]
    cell = _widest(shown) + _GAP
    lines = [
        Text.assemble(*(fitted(item, cell) for item in shown[start : start + across]))
        for start in range(0, len(shown), across)
    ]
    return lines + ([Text(f"… and {count - len(shown):,} more", "muted")] if cut else [])


def _widest(items: Sequence[Line]) -> int:
    return max((cell_len(str(item)) for item in items), default=0)


def aligned(header: Sequence[str], rows: Sequence[Sequence[Line]], right: range) -> list[Text]:
    """A header line and a line for each row. The columns in `right` are set flush right."""
    widths = [_widest(column) for column in zip(header, *rows, strict=True)]

    def line(cells: Sequence[Line], style: str = "") -> Text:
        text = Text(style=style)
        for i, (cell, width) in enumerate(zip(cells, widths, strict=True)):
            padding = " " * (width - cell_len(str(cell)))
            before, after = (padding, "") if i in right else ("", padding)
            text.append(Text.assemble(" " * _GAP * (i > 0), before, cell, after))
        return text

    return [line(header, "muted"), *map(line, rows)]


def share_bar(share: float, width: int, style: str = "accent") -> Text:
    """Any share above zero shows, and only the whole fills it."""
    width = max(2, width)
    filled = min(width - (share < 1), max(share > 0, round(share * width)))
    return Text.assemble(("▆" * filled, style), ("·" * (width - filled), "line"))
