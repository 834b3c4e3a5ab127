"""A chain, and the rounds so far, as lines."""

from collections.abc import Sequence

from rich.text import Text

from pactui.notation.numbers import show_number
from pactui.notation.text import shortened
from pactui.topics.miller_rabin.theory import ChainStep, PlannedRound, Round, split
from pactui.topics.miller_rabin.words import OUTCOMES, fooling_bound, power_name, short
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import Line, Lines, window, wrapped

RECIPE = (
    "1. Write n − 1 = 2^r·d, with d odd.",
    "2. Take a base a.",
    "3. Work out a^d mod n.",
    "4. Square it, up to r times.",
)
_RULE = "A prime's chain starts at 1 or reaches −1, that is n − 1. If not, a is a witness."


def _value(step: ChainStep | None, index: int) -> list[Line]:
    """One value of the chain, and a word on it."""
    if step is None or index >= step.shown:
        return [Text("not needed" if step and step.finished else "?", "muted"), ""]
    played, value = step.played, step.played.chain[index]
    figure = "−1" if value == played.n - 1 else short(value)
    if index == len(played.chain) - 1:
        note = Text("✗ witness", "bad") if played.witness else Text("✓ passes", "good")
        return [Text(figure, "strong"), note]
    stray = step.finished and played.factors and index == len(played.chain) - 2
    return [figure, Text("a root of 1", "warn") if stray else ""]


def chain_lines(n: int, step: ChainStep | None, height: int) -> Lines:
    places = split(n)[0] + 1
    here = step.shown - 1 if step else -1
    factors = step.played.factors if step and step.finished else None
    room = height - 2 if factors else height
    shown = window(places, max(0, here), room)
    rows = [
        [f"{'▶' if index == here else ' '} {power_name(index, places - 1)}", *_value(step, index)]
        for index in shown
    ]
    for index, line in zip(shown, aligned(("", "", ""), rows, range(0))[1:], strict=True):
        if index and 2 * places - 1 <= room:
            yield Text("    ↓ square", "muted")
        yield line
    if factors:
        yield ""
        yield Text(f"n = {short(factors[0])} × {short(factors[1])}", "warn")


def footnote(step: ChainStep | None, width: int, room: int) -> Sequence[Line]:
    """The ways that a chain can end, as fully as `room` lines allow, at the foot of them."""
    ending = step.played.ending if step and step.finished else None
    ways = [
        Text(f"▶ {words}", "accent") if each is ending else Text(f"  {words}", "muted")
        for each, words in OUTCOMES.items()
    ]
    in_full = [Text("A chain ends in one of four ways:", "muted"), *ways]
    for lines in (in_full, wrapped(Text(_RULE, "muted"), width)):
        if len(lines) < room:
            return [*[""] * (room - len(lines)), *lines]
    return []


def round_lines(
    plan: Sequence[PlannedRound], finished: Sequence[Round], here: int, width: int, height: int
) -> Lines:
    chosen = sum(not planned.drawn for planned in plan)
    standing = next((i for i, played in enumerate(finished) if played.witness), len(finished))
    rows: list[list[Line]] = []
    for index in window(len(plan), max(0, here), height - 1):
        planned = plan[index]
        base = short(planned.base)
        if len(base) > max(7, width - 27):
            base = shortened(str(planned.base), 7)
        if planned.drawn and index > here:
            base = "random"
        outcome, bound = Text(""), ""
        if index < len(finished):
            passed = Text("liar", "warn") if standing < len(finished) else Text("passes", "good")
            outcome = Text("witness", "bad") if finished[index].witness else passed
        if index < standing:
            bound = (
                show_number(fooling_bound(index + 1 - chosen), 3) if planned.drawn else "not random"
            )
        name = f"{'▶' if index == here else ' '}{index + 1:>2}"
        base_cell = Text(base, "muted" if index > here else "")
        rows.append([name, base_cell, outcome, bound])
    return aligned(("  #", "base", "result", "bound 4^−t"), rows, range(0)) if plan else []
