"""Rows of cells, held as numbers so that memory grows by four bytes a cell."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from pactui.errors import InputError
from pactui.files.tables.values import tidy
from pactui.theory import limits
from pactui.theory.bits import Indices
from pactui.theory.cancel import checkpoint

Codes = NDArray[np.int32]
Record = tuple[int, Sequence[str]]
"""A line number, from 1, and the cells that start on that line."""

BLANK = 0


@dataclass(frozen=True, eq=False)
class Records:
    """Rows that may differ in length. `cells` holds them end to end, as indices of `words`."""

    words: list[str]
    cells: Codes
    starts: Indices
    widths: Indices
    lines: Indices

    @staticmethod
    def of(records: Iterable[Record]) -> "Records":
        numbers: dict[str, int] = defaultdict(count(BLANK + 1).__next__, {"": BLANK})
        cells, widths, lines = array("i"), array("i"), array("i")
        for line, row in records:
            if not len(lines) % 512:
                checkpoint()
                _require_room(len(cells), len(numbers))
            cells.extend(map(numbers.__getitem__, row))
            widths.append(len(row))
            lines.append(line)
        # Each spelling is tidied once, however often it occurs.
        words: dict[str, int] = defaultdict(count().__next__)
        tidied = np.array([words[tidy(cell)] for cell in numbers], np.int32)
        sizes = np.array(widths, np.intp)
        codes = tidied[np.frombuffer(cells, np.intc)]
        starts = np.cumsum(sizes) - sizes
        return Records(list(words), codes, starts, sizes, np.array(lines, np.intp))

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> list[str]:
        start = self.starts[index]
        return [self.words[code] for code in self.cells[start : start + self.widths[index]]]

    def filled_widths(self) -> Indices:
        """Each row's width without the blank cells at its end."""
        filled = self.widths.copy()
        rows = np.flatnonzero(filled)
        while len(rows):
            checkpoint()
            rows = rows[self.cells[self.starts[rows] + filled[rows] - 1] == BLANK]
            filled[rows] -= 1
            rows = rows[filled[rows] > 0]
        return filled

    def rectangle(self, rows: Indices, width: int) -> Codes:
        """The first `width` cells of some rows, with a column of the table to each array row."""
        starts = self.starts[rows]
        return np.array([self.cells[starts + column] for column in range(width)], np.int32)


def _require_room(cells: int, spellings: int) -> None:
    """Checked while reading, since a file within its own limit can still fill the memory."""
    if cells > limits.TABLE_CELLS:
        raise InputError(f"there are too many cells; the limit is {limits.TABLE_CELLS:,}.")
    if spellings > limits.TABLE_VALUES:
        raise InputError(
            f"there are too many different values; the limit is {limits.TABLE_VALUES:,}. "
            "Remove columns of ids and measurements from the file."
        )
