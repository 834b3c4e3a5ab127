"""Every input at a glance: a Karnaugh map while it fits, and a bar of mass beyond."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from pactui.learning.pictures import MAPPED_VARIABLES, gray_code
from pactui.notation.numbers import show_number
from pactui.notation.rows import bits_value
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.theory.boolean.concepts import Concept
from pactui.theory.sampling.risk import Risk
from pactui.ui.widgets.columns import flowed
from pactui.ui.widgets.panel import side_by_side


class Symbol(NamedTuple):
    sign: str
    style: str
    meaning: str


BOTH = Symbol("●", "good", "both say 1")
MISSED = Symbol("○", "warn", "h misses")
FALSE_ALARM = Symbol("×", "bad", "h wrongly 1")
NEITHER = Symbol("·", "muted", "both say 0")
ONE, ZERO = Symbol("●", "good", "is 1"), Symbol("·", "muted", "is 0")


def _span(first: int, count: int, vocabulary: Vocabulary) -> str:
    names = [vocabulary.name(first + i) for i in range(count)]
    gap = " " if vocabulary.own else ""
    return gap.join(names) if count < 3 else f"{names[0]}…{names[-1]}"


def legend(symbols: Sequence[Symbol], width: int) -> list[Text]:
    entries = (Text.assemble((sign, style), (f" {what}", "muted")) for sign, style, what in symbols)
    return flowed(entries, width)


def karnaugh(
    n: int,
    symbol: Callable[[int], Symbol],
    symbols: Sequence[Symbol],
    width: int,
    height: int,
    current: int | None = None,
    names: Vocabulary = PLAIN,
) -> list[Text] | None:
    """A cell for each input, with the `current` one in brackets. None if it does not fit."""
    if n > MAPPED_VARIABLES:
        return None
    below, beside = legend(symbols, width), legend(symbols, 0)
    key_width = max(map(len, beside)) + 2
    for down in (n // 2, (n + 1) // 2):
        spare = height - 1 - (1 << down)
        if spare >= len(below) and (grid := _grid(n, down, symbol, current, width, names)):
            return [*grid, *([Text()] if spare > len(below) else []), *below]
        tall_enough = spare >= 0 and len(symbols) <= height
        if tall_enough and (grid := _grid(n, down, symbol, current, width - key_width, names)):
            key = [Text.assemble(("│ ", "line"), entry) for entry in beside]
            return side_by_side(grid, key, len(grid[0]))
    return None


def _grid(
    n: int,
    down: int,
    symbol: Callable[[int], Symbol],
    current: int | None,
    width: int,
    names: Vocabulary,
) -> list[Text]:
    """`down` variables label the rows. Empty if it is too wide."""
    across = n - down
    columns, least = gray_code(across), max(3, across + 1)
    corners = (
        f"{_span(0, down, each)}╲{_span(down, across, each)}"
        if down and across
        else _span(0, n, each)
        for each in (names, PLAIN)
    )
    fitting = (each for each in corners if cell_len(each) + least * len(columns) <= width)
    corner = next(fitting, " " * down)
    cell = min(5, (width - cell_len(corner)) // len(columns))
    if cell < least:
        return []

    def drawn(x: int) -> tuple[str, str]:
        sign, style, _ = symbol(x)
        return (f"[{sign}]" if x == current else f" {sign} ").center(cell), style

    grid = [Text(corner + "".join(f" {c}".ljust(3).center(cell) for c in columns), "muted")]
    for row in gray_code(down):
        cells = (drawn(bits_value(row + column)) for column in columns)
        grid.append(Text.assemble((row.center(cell_len(corner)), "muted"), *cells))
    return grid


def function_map(
    concept: Concept,
    n: int,
    width: int,
    height: int,
    current: int | None = None,
    names: Vocabulary = PLAIN,
) -> list[Text] | None:
    return karnaugh(
        n, lambda x: ONE if concept(x) else ZERO, (ONE, ZERO), width, height, current, names
    )


def comparison_map(
    hypothesis: Concept,
    target: Concept,
    n: int,
    width: int,
    height: int,
    current: int | None = None,
    names: Vocabulary = PLAIN,
) -> list[Text] | None:
    symbols = (BOTH, MISSED, FALSE_ALARM, NEITHER)
    return karnaugh(
        n,
        lambda x: symbols[2 * (not target(x)) + (not hypothesis(x))],
        symbols,
        width,
        height,
        current,
        names,
    )


def mass_bar(shares: Sequence[tuple[Symbol, float]], width: int) -> list[Text]:
    """A bar split by share, then a line for each. A share above zero gets a cell at least."""
    cells = [max(1, round(share * width)) if share > 0 else 0 for _, share in shares]
    cells[cells.index(max(cells))] += (width - sum(cells)) if any(cells) else 0
    bar = Text.assemble(*((s.sign * c, s.style) for (s, _), c in zip(shares, cells, strict=True)))
    lines = [
        Text.assemble((symbol.sign, symbol.style), f" {symbol.meaning:<13}{show_number(share)}")
        for symbol, share in shares
    ]
    return [bar, *lines]


def risk_bar(risk: Risk, width: int) -> list[Text]:
    masses = (risk.both, risk.missed, risk.false_alarm, risk.neither)
    return mass_bar(list(zip((BOTH, MISSED, FALSE_ALARM, NEITHER), masses, strict=True)), width)
