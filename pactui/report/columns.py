"""The widths of columns of text, in terminal cells."""

from collections.abc import Iterable

from rich.cells import cell_len


def widest(cells: Iterable[object]) -> int:
    return max((cell_len(str(cell)) for cell in cells), default=0)


def column_widths(rows: Iterable[Iterable[object]]) -> list[int]:
    return [widest(column) for column in zip(*rows, strict=False)]


def padding(cell: object, width: int) -> str:
    return " " * (width - cell_len(str(cell)))
