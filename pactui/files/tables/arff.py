"""Weka's ARFF: declared attributes, then rows that are dense or sparse."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pactui.errors import InputError
from pactui.files.tables.records import Record
from pactui.notation.tokens import skip

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_DECLARATION = re.compile(r"^[ \t]*@attribute\s", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_CELL = re.compile(rf"(?:^|,)\s*((?:\d+\s+)?(?:{_QUOTED})(?=\s*(?:,|$))|[^,]*)\s*")
# Outside quotes % starts a remark, but people do write the value 50% bare.
_BEFORE_REMARK = re.compile(rf"(?:(?<![^\s,{{])(?:{_QUOTED})|(?<=\d)%(?![^\s,}}-])|[^%])*+")
_WEIGHT = re.compile(r",\s*\{[\d.]+\}$")


class Attribute(NamedTuple):
    name: str
    values: tuple[str, ...]
    """Those that a nominal attribute declares."""

    @property
    def default(self) -> str:
        """What a sparse row means by leaving it out."""
        return self.values[0] if self.values else "0"


def is_arff(text: str) -> bool:
    return _DECLARATION.search(text[:200_000]) is not None


def split_arff(text: str) -> tuple[list[Attribute], Iterator[Record]]:
    stripped = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    kept = ((number, line) for number, line in stripped if line and line[0] not in "%`")
    lines = ((number, _without_remark(line) if "%" in line else line) for number, line in kept)
    attributes: list[Attribute] = []
    for number, line in lines:
        if line.lower().startswith("@data"):
            rows = ((number, _row(line, number, attributes)) for number, line in lines)
            return attributes, rows
        if line.lower().startswith("@attribute"):
            attributes.append(_attribute(line, number))
    raise InputError("this ARFF file has no @data line.")


def _without_remark(line: str) -> str:
    return line[: skip(_BEFORE_REMARK, line, 0)].rstrip()


def _attribute(line: str, number: int) -> Attribute:
    found = _ATTRIBUTE.fullmatch(line)
    if not found:
        raise InputError(f"line {number} declares an attribute with no name.")
    name, kind = found.groups()
    values = _cells(kind.strip("{}")) if kind.startswith("{") else []
    return Attribute(_unquoted(name), tuple(map(_unquoted, values)))


def _row(line: str, number: int, attributes: Sequence[Attribute]) -> list[str]:
    if line.endswith("}"):
        line = _WEIGHT.sub("", line)
    if not line.startswith("{"):
        if "," not in line:
            return [_unquoted(cell) for cell in re.findall(rf"{_QUOTED}|\S+", line)]
        quoted = "'" in line or '"' in line
        return [_unquoted(cell) for cell in _cells(line)] if quoted else line.split(",")
    row = [attribute.default for attribute in attributes]
    for entry in filter(None, _cells(line.strip("{} "))):
        found = re.fullmatch(r"([0-9]{1,9})\s+(.+)", entry)
        if not found or int(found[1]) >= len(row):
            raise InputError(f"line {number} has a sparse entry that names no attribute.")
        row[int(found[1])] = _unquoted(found[2])
    return row


def _cells(line: str) -> list[str]:
    return _CELL.findall(f" {line}" if not line.startswith(",") else f"?{line}")


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "'\"":
        value = re.sub(r"\\(.)", r"\1", cell[1:-1])
        # Only a bare ? is missing. Tidying a cell takes off one of these two pairs of quotes.
        return f"''{value}''" if value in ("?", "") else value
    return cell
