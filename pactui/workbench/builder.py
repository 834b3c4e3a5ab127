"""Builds a conjunction or a decision list with no syntax: a grid of literals to toggle."""

from collections.abc import Callable
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.text import Text
from textual.binding import Binding, BindingType

from pactui.notation.text import shortened
from pactui.notation.vocabulary import PLAIN, Vocabulary
from pactui.theory.boolean.concepts import Concept, Conjunction, DecisionList, Rule
from pactui.ui.widgets.panel import Lines, Panel, window, wrapped

_LONGEST_NAME = 8
_LABEL_WIDTH = 5
_MOST_RULES = 64
_HINTS = {
    False: "Tab or click here to toggle literals and add rules.",
    True: "Space turns a cell to x, ¬x or off. [ and ] move a rule up and down.",
}


class Builder(Panel, can_focus=True):
    """Rows are rules and columns variables, then the label. A lone `term → 1; else 0` is a
    conjunction."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1, 0)", "move", key_display="←↑↓→"),
        Binding("left", "move(-1, 0)"),
        Binding("down", "move(0, 1)"),
        Binding("up", "move(0, -1)"),
        Binding("space", "flip", "toggle"),
        Binding("a", "add", "add rule"),
        Binding("x,delete", "delete", "delete"),
        Binding("left_square_bracket,shift+up", "shift(-1)", "reorder", key_display="[ ]"),
        Binding("right_square_bracket,shift+down", "shift(1)"),
    ]

    def __init__(self, n: int, built: Callable[[Concept], object]) -> None:
        super().__init__(self._grid, "Or build it", clicked=self._click)
        self.n, self.vocabulary, self._built = n, PLAIN, built
        self._rules: list[tuple[Conjunction, bool]] = [(Conjunction(), True)]
        self._default, self._row, self._column = False, 0, 0

    def follow(self, concept: Concept, n: int, vocabulary: Vocabulary) -> None:
        """Show a typed formula, if it is of a kind that the grid can hold."""
        self.n, self.vocabulary = n, vocabulary
        if isinstance(concept, Conjunction) and not concept.contradictory:
            self._rules, self._default = [(concept, True)], False
        elif isinstance(concept, DecisionList):
            rules = [
                (term, label) for term, label in concept.rules if isinstance(term, Conjunction)
            ]
            if len(rules) == len(concept.rules):
                self._rules, self._default = rules, concept.default
        self.action_move(0, 0)

    @property
    def _cell(self) -> int:
        return max(cell_len(f"¬{self._shown_name(variable)} ") for variable in range(self.n))

    def _shown_name(self, variable: int) -> str:
        return shortened(self.vocabulary.name(variable), _LONGEST_NAME)

    def _columns(self) -> range:
        room = max(1, (self.size.width - _LABEL_WIDTH) // self._cell)
        return window(self.n, min(self._column, self.n - 1), room)

    def _rows(self) -> range:
        return window(len(self._rules) + 1, self._row, self.size.height)

    def _grid(self, width: int, height: int) -> Lines:
        def styled(text: str, style: str, here: bool) -> tuple[str, str]:
            return text, "chosen" if here and self.has_focus else style

        cell, columns = self._cell, self._columns()
        for row in self._rows():
            if row == len(self._rules):
                yield Text.assemble(
                    "else ", styled(f" {int(self._default)} ", "", row == self._row)
                )
                continue
            term, label = self._rules[row]
            line = Text()
            for v in columns:
                name = self._shown_name(v)
                used = term.variables >> v & 1
                sign = (f"¬{name}" if term.negated >> v & 1 else f" {name}") if used else " ·"
                here = (row, v) == (self._row, self._column)
                line.append(
                    *styled(set_cell_size(sign, cell - 1), "accent" if used else "muted", here)
                )
                line.append(" ")
            here = (row, self.n) == (self._row, self._column)
            yield line.append("→").append(*styled(f" {int(label)} ", "", here))
        yield ""
        yield from wrapped(Text(_HINTS[self.has_focus], "muted"), width)

    def on_focus(self) -> None:
        self.call_later(self.redraw)

    def on_blur(self) -> None:
        self.call_later(self.redraw)

    def _changed(self) -> None:
        self.action_move(0, 0)
        if len(self._rules) == 1 and self._rules[0][1] and not self._default:
            self._built(self._rules[0][0])
        else:
            self._built(DecisionList(tuple(Rule(*rule) for rule in self._rules), self._default))

    def _click(self, column: int, row: int) -> None:
        columns, place = self._columns(), column // self._cell
        if row < len(self._rows()):
            self._row = self._rows()[row]
            self._column = columns[place] if place < len(columns) else self.n
            self.action_flip()

    def action_move(self, across: int, down: int) -> None:
        self._row = max(0, min(self._row + down, len(self._rules)))
        self._column = max(0, min(self._column + across, self.n))
        self.redraw()

    def action_flip(self) -> None:
        if self._row == len(self._rules):
            self._default = not self._default
        else:
            term, label = self._rules[self._row]
            bit = 1 << self._column
            if self._column == self.n:
                label = not label
            else:  # absent, plain, negated, absent
                plain = term.plain & ~bit | bit & ~term.variables
                term = Conjunction(plain, term.negated & ~bit | bit & term.plain)
            self._rules[self._row] = term, label
        self._changed()

    def action_add(self) -> None:
        if len(self._rules) < _MOST_RULES:
            self._row = min(self._row + 1, len(self._rules))
            self._rules.insert(self._row, (Conjunction(), not self._default))
            self._changed()

    def action_delete(self) -> None:
        if self._row < len(self._rules):
            del self._rules[self._row]
            self._changed()

    def action_shift(self, by: int) -> None:
        if self._row < len(self._rules) and 0 <= self._row + by < len(self._rules):
            self._rules.insert(self._row + by, self._rules.pop(self._row))
            self._row += by
            self._changed()
