"""A bordered page of prose and tables that scrolls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from rich.text import Text
from textual import events

from pactui.report.blocks import Block, Facts, Heading, Paragraph, Table, Verbatim
from pactui.report.columns import column_widths
from pactui.ui.widgets.panel import Caption, Line, Lines, Panel, fitted, wrapped

_GUTTER = "  "
_NARROWEST = 6
_WHEEL = 2  # lines for a click of the wheel


def hanging(label: Text, text: Line, width: int) -> Iterator[Text]:
    """Prose that wraps beside its label."""
    for i, line in enumerate(wrapped(text, width - label.cell_len)):
        yield Text.assemble(" " * label.cell_len if i else label, line)


def _block_lines(block: Block, width: int) -> Lines:
    match block:
        case Heading(text):
            yield from wrapped(Text(text, "accent"), width)
        case Paragraph(text):
            yield from wrapped(text, width)
        case Verbatim(text):
            yield from text.split("\n")
        case Facts(items):
            widest = max((len(name) for name, _ in items), default=0)
            for name, value in items:
                yield from hanging(Text(name.ljust(widest + 2), "muted"), value, width)
        case Table(header, rows):
            yield from _table_lines([header, *rows], width)


def _table_lines(rows: Sequence[Sequence[str]], width: int) -> Lines:
    """Where the table is too wide, its widest columns wrap."""
    widths = [max(1, width) for width in column_widths(rows)]
    while sum(widths) + len(_GUTTER) * len(widths) > width and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    for i, row in enumerate(rows):
        cells = [wrapped(cell, room) for cell, room in zip(row, widths, strict=False)]
        for parts in zip_longest(*cells, fillvalue=Text()):
            line = "".join(_GUTTER + cell.plain for cell in map(fitted, parts, widths))
            yield Text(line, "" if i else "muted")


def spaced(groups: Iterable[Lines]) -> list[Line]:
    """The groups that have lines, with a blank line between them."""
    lines: list[Line] = []
    for group in map(list, groups):
        lines += ["", *group] if lines and group else group
    return lines


def block_lines(blocks: Iterable[Block], width: int) -> list[Line]:
    return spaced(_block_lines(block, width) for block in blocks)


class ProsePanel(Panel):
    """`write(width)` gives every line; it is called again only after `rewrite` or a resize."""

    def __init__(
        self,
        write: Callable[[int], Sequence[Line]],
        title: Caption,
        subtitle: Caption = "",
        *,
        clicked: Callable[[int], object] = lambda line: None,
        id: str | None = None,
    ) -> None:
        super().__init__(self._visible, title, subtitle=subtitle, clicked=self._click, id=id)
        self._write, self._line_clicked = write, clicked
        self._page: Sequence[Line] = ()
        self._page_width = self._top = 0

    def rewrite(self, top: int | None = None) -> None:
        """With `top`, scroll as near to that line as the end of the page allows."""
        self._page_width = 0
        self._top = self._top if top is None else top
        self.redraw()

    def move(self, lines: int) -> None:
        self._top += lines
        self.redraw()

    def show(self, lines: Sequence[int]) -> None:
        """Scroll the least that brings these lines into view."""
        if lines:
            room = self.size.height - 1
            self.move(min(lines[0], max(self._top, lines[-1] + 1 - room)) - self._top)

    def _visible(self, width: int, height: int) -> Lines:
        if width != self._page_width:
            self._page, self._page_width = self._write(width), width
        # A page that is too long gives its last line to saying so.
        room = height - (len(self._page) > height > 1)
        self._top = max(0, min(self._top, len(self._page) - room))
        yield from self._page[self._top : self._top + room]
        below = len(self._page) - self._top - room
        more = [f"↑ {self._top} more (pgup)"] if self._top > 0 else []
        more += [f"↓ {below} more (pgdn)"] if below > 0 else []
        yield Text("   ".join(more).rjust(width), "warn")

    def _click(self, column: int, row: int) -> None:
        self._line_clicked(self._top + row)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.move(_WHEEL)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.move(-_WHEEL)
