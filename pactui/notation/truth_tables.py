"""Truth tables as textbooks set them: spaces between the inputs, and a bar before the result."""

import re
from collections.abc import Iterator, Sequence

_BARS = "|│┃║"
_WORD = r"(?:[01]|(?i:true|false|[tf])|[⊤⊥])"
_ROW = re.compile(rf"[\s{_BARS}&,;$]*+(?:{_WORD}\b[\s{_BARS}&,;$]*+|[⊤⊥][\s{_BARS}&,;$]*+){{2,}}+")
_RULE = re.compile(rf"[\s{_BARS}=+:\u2500-\u257f-]*|\s*(?:```|~~~|\\begin|\\end).*")
_LATEX = re.compile(r"\\\\|\\hline|\\(?:top|mid|bottom)rule|\$")
_SPACED = re.compile(r"[\w⊤⊥] +[\w⊤⊥]")
_SIGN = re.compile(r"[∧∨¬⊕→↔&^~!+*(=<\\]|->|\b(?:and|or|xor|not|nand|nor|v)\b", re.IGNORECASE)
_BITS = {"⊤": "1", "⊥": "0"}


def is_truth_table(lines: Sequence[str]) -> bool:
    """Whether the lines are one that no single separator would split rightly."""
    filled = [line for _, line in _filled(lines)]
    rows = filled[1:]
    if not rows or not all(map(_ROW.fullmatch, rows)):
        return False
    if "&" in rows[0] or any(bar in rows[0] for bar in _BARS[1:]):
        return True
    if not _SPACED.search(rows[0]):
        return False
    heading = filled[0]
    has_formula = _SIGN.search(heading) and len(heading.split()) > len(_cells(rows[0]))
    return "|" in rows[0] or bool(has_formula and len(rows) == 2 ** (len(_cells(rows[0])) - 1))


def is_truth_row(line: str) -> bool:
    return _ROW.fullmatch(line) is not None


def is_headed(lines: Sequence[str]) -> bool:
    """Whether truth values follow the first line, ruled lines aside."""
    filled = [line for _, line in _filled(lines)]
    return len(filled) > 1 and is_truth_row(filled[1]) and len(_cells(filled[1])) > 1


def truth_rows(lines: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """For each line, its number and its cells; a ruled line has none."""
    filled = dict(_filled(lines))
    first, *others = filled
    for number in range(1, len(lines) + 1):
        line = filled.get(number, "")
        if number == first and others and not _ROW.fullmatch(line):
            yield number, _heading(line, filled[others[0]])
        else:
            yield number, _cells(line)


def _filled(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    bare = enumerate((_LATEX.sub("", line) for line in lines), 1)
    return ((number, line) for number, line in bare if not _RULE.fullmatch(line))


def _cells(row: str) -> list[str]:
    return [_BITS.get(cell, cell) for cell in re.findall(rf"[^\s{_BARS}&,;]+", row)]


def _heading(line: str, row: str) -> list[str]:
    """The last name is the rest of the line, since it may be a formula."""
    width = len(_cells(row))
    marks = _BARS + "".join(mark for mark in "&,;\t" if mark in row)
    line = line.strip(marks + " ")
    groups = [group.strip() for group in re.split(rf"[{marks}]+", line)]
    if len(groups) == width:
        return groups
    # Between the same bars as the row has, one value has one name, however it is spaced.
    sizes = [len(cells) for part in re.split(rf"[{marks}]+", row) if (cells := _cells(part))]
    groups = re.split(rf"[{marks}]+", line, maxsplit=len(sizes) - 1) if sizes[1:] else [line]
    if len(groups) != len(sizes):
        return re.split(rf"[\s,{marks}]+", line, maxsplit=width - 1)
    return [
        name
        for group, size in zip(groups, sizes, strict=True)
        for name in (re.split(r"[\s,]+", group.strip(), maxsplit=size - 1) if size > 1 else [group])
    ]
