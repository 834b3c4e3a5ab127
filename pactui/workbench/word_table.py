"""Examples in their table's own words, squeezed or scrolled to fit."""

from collections.abc import Sequence

from rich.text import Text

from pactui.notation.vocabulary import Vocabulary
from pactui.theory.bits import members
from pactui.ui.widgets.cells import cell_row, column_width, last_first, visible_columns

# The widest that a name and a value may be, from roomy to tight.
_ROOMY = ((16, 16), (11, 12))
_SQUEEZED = ((8, 10), (6, 8), (5, 8), (4, 8), (4, 6), (4, 5))
_CRAMPED = ((3, 3), (2, 2), (1, 1))


class WordTable:
    """The columns from `first` on that fit in `room`, and never fewer than `at_least`."""

    def __init__(self, vocabulary: Vocabulary, room: int, first: int, at_least: int = 1) -> None:
        self._vocabulary = vocabulary
        self._names = list(vocabulary.columns)
        sizes = [
            (column_width([name]), column_width(_values(vocabulary, mask)))
            for name, mask in vocabulary.columns.items()
        ]

        def widths(caps: tuple[int, int]) -> list[int]:
            return [max(min(name, caps[0]), min(value, caps[1])) for name, value in sizes]

        whole = (each for each in map(widths, _ROOMY + _SQUEEZED) if sum(each) + len(each) <= room)
        self._widths: Sequence[int] = next(whole, ())
        self.shown = range(len(sizes))
        for each in () if self._widths else map(widths, _ROOMY[1:] + _SQUEEZED + _CRAMPED):
            start = max(0, min(first, last_first(each, len(each) - 1, room - 2)))
            self._widths, self.shown = each, visible_columns(each, start, room - 2)
            if len(self.shown) >= at_least:
                break
        self._scrolls = len(self.shown) < len(sizes)

    def _line(self, cells: Sequence[str], more: str = " ") -> Text:
        return cell_row(cells, self._widths, self.shown).append(
            f"{more} " if self._scrolls else "", "key"
        )

    def header(self) -> Text:
        return self._line(self._names, ">" if self.shown.stop < len(self._names) else "<")

    def cells(self, x: int) -> Text:
        return self._line(self._vocabulary.cells(x))


def _values(vocabulary: Vocabulary, mask: int) -> list[str]:
    variables = (vocabulary.variables[index] for index in members(mask))
    return [variable.cell(on) or "" for variable in variables for on in (False, True)]
