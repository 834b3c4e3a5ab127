"""Finds what separates the cells of a text, and splits it."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from pactui.errors import InputError
from pactui.files.tables.records import Record
from pactui.notation.truth_tables import is_truth_table, truth_rows

COMMENT = re.compile(r"\s*(#+|%+|//)\s*")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_EMPHASIS = re.compile(r"(\*\*|__|`|\*)(?=\S)(.*[^\s*_`])\1")
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *+"(?:[^"]|"")*+"(?= *(?:[,;\t\n]|\Z))')
_SNIFFED_LINES = 200
_LONGEST_LINE = 1_000_000


class Dialect(NamedTuple):
    name: str
    split: Callable[[Sequence[str]], Iterator[Record]]


def _separated(separator: str, lines: Sequence[str]) -> Iterator[Record]:
    # The reader gives the extra empty line back as a row, unless an open quote swallows it.
    ended = (f"{line}\n" for line in chain(lines, [""]))
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > len(lines) and cells:
                raise InputError(f"line {line} opens a quote that is never closed.")
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"line {line} has an overlong cell, or a quote never closed.") from None


def _by_spaces(lines: Sequence[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if '"' in line or "'" in line:
            cells = re.findall(r"""(?:"[^"]*"|'[^']*')(?!\S)|\S+""", line)
            yield number, [cell.strip('"') for cell in cells]
        else:
            yield number, line.split()


def _by_gaps(lines: Sequence[str]) -> Iterator[Record]:
    return enumerate((re.split(r"\s{2,}|\t", line.strip()) for line in lines), 1)


def _by_bars(lines: Sequence[str]) -> Iterator[Record]:
    barred = (number for number, line in enumerate(lines, 1) if "|" in line)
    under_header = list(islice(barred, 1, 2))  # further down, | - | - | is a row of minus signs
    for number, line in enumerate(lines, 1):
        if number in under_header and _is_rule(line):
            continue
        inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
        yield number, [_without_markup(cell) for cell in re.split(r"(?<!\\)\|", inner)]


def _is_rule(line: str) -> bool:
    return "-" in line and not line.strip("-|: \t")


def _without_markup(cell: str) -> str:
    emphasised = _EMPHASIS.fullmatch(cell.strip())
    return re.sub(r"\\([^\w\s]|_)", r"\1", emphasised[2] if emphasised else cell)


_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_SPACES = Dialect("separated by spaces", _by_spaces)
_GAPS = Dialect("aligned with spaces", _by_gaps)
_TRUTH_TABLE = Dialect("a truth table", truth_rows)
MARKDOWN = Dialect("Markdown", _by_bars)


def _separated_by(separator: str) -> Dialect:
    name = _SEPARATORS.get(separator, separator)
    return Dialect(f"separated by {name}", partial(_separated, separator))


def split(text: str, separator: str | None = None) -> tuple[Dialect, Iterator[Record]]:
    """Code fences, ruled lines and Excel's `sep=` line are left out."""
    lines = text.split("\n")
    longest = max(map(len, lines))
    if longest > _LONGEST_LINE:
        raise InputError(f"a line has {longest:,} characters, so this is not a table.")
    if separator is not None:
        return _separated_by(separator), _separated(separator, lines)
    # The lines inside a quoted cell say nothing about the table, whatever they look like.
    flat = _flattened(text).split("\n") if '"' in text else lines
    head = list(islice(filter(str.strip, flat), _SNIFFED_LINES))
    if is_truth_table(head):
        return _TRUTH_TABLE, truth_rows(lines)
    dialect = MARKDOWN if _is_markdown(head) else None
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0], dialect = "", _separated_by(hint[1]) if hint[1] in _SEPARATORS else None
    if any(mark in text for mark in ("---", "===", "```", "~~~")):
        pairs = zip(lines, flat, strict=True)
        lines = ["" if _is_decoration(seen) else line for line, seen in pairs]
    dialect = dialect or _sniff([line for line in head if not _is_decoration(line)])
    return dialect, dialect.split(lines)


def _flattened(text: str) -> str:
    """Each row on its first line, and blank lines for the rest of it."""
    if all(line.count('"') % 2 == 0 for line in text.split("\n")):
        return text
    joined = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    return "\n".join(row.replace("\r", " ") + "\n" * row.count("\r") for row in joined.split("\n"))


def _is_decoration(line: str) -> bool:
    ruled = ("---" in line or "===" in line) and not line.strip("-=+|: \t")
    return ruled or line.lstrip().startswith(("```", "~~~"))


def _is_markdown(head: Sequence[str]) -> bool:
    barred = [line.strip() for line in head if "|" in line]
    ruled = any(_is_rule(line) and "--" in line for line in barred)
    return ruled or 2 * sum(line[0] == line[-1] == "|" for line in barred) > len(head)


def _sniff(head: Sequence[str]) -> Dialect:
    """The dialect under which most lines have the same number of cells."""
    plain = [line for line in head if not COMMENT.match(line)]
    lines = plain if len(plain) > 1 else head
    # A tab that only ever follows another separator is padding.
    padding = "" if re.search(r"[^,;|\s] *\t", "\n".join(lines)) else "\t"
    fits = {mark: _fit(_separated_by(mark), lines) for mark in _SEPARATORS if mark != padding}
    separator = max(fits, key=fits.__getitem__)
    spaced = max((_SPACES, _GAPS), key=lambda dialect: _fit(dialect, lines)[0])
    # Spaces also occur inside values, so against punctuation they must win clearly.
    if _fit(spaced, lines)[0] > fits[separator][0] * (1 if separator == "\t" else 2):
        return spaced
    return _separated_by(separator)


def _fit(dialect: Dialect, lines: Sequence[str]) -> tuple[int, int]:
    """How many lines share the commonest width above one, and that width."""
    widths: Counter[int] = Counter()
    with suppress(InputError):  # the sample may end inside a quoted cell
        for _, cells in dialect.split(lines):
            while cells and not cells[-1].strip():
                cells = cells[:-1]
            widths[len(cells)] += 1
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))
