"""Weka's ARFF: declared attributes, then rows that are dense or sparse."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pactui.errors import InputError
from pactui.files.tables.records import Record

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_DECLARATION = re.compile(r"^[ \t]*@attribute\s", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_CELL = re.compile(rf"(?:^|,)\s*((?:\d+\s+)?(?:{_QUOTED})(?=\s*(?:,|$))|[^,]*)\s*")
_REMARK = re.compile(r"""\s%[^'",]*$""")
_WEIGHT = re.compile(r",\s*\{[\d.]+\}$")


class Attribute(NamedTuple):
    name: str
    default: str
    """What a sparse row means by leaving it out."""


def is_arff(text: str) -> bool:
    return _DECLARATION.search(text[:200_000]) is not None


def split_arff(text: str) -> tuple[list[str], Iterator[Record]]:
    """The attributes' names, and the rows."""
    stripped = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    lines = ((number, line) for number, line in stripped if line and line[0] not in "%`")
    attributes: list[Attribute] = []
    for number, line in lines:
        if line.lower().startswith("@data"):
            rows = ((number, _row(line, number, attributes)) for number, line in lines)
            return [attribute.name for attribute in attributes], rows
        if line.lower().startswith("@attribute"):
            attributes.append(_attribute(line, number))
    raise InputError("this ARFF file has no @data line.")


def _attribute(line: str, number: int) -> Attribute:
    found = _ATTRIBUTE.fullmatch(line)
    if not found:
        raise InputError(f"line {number} declares an attribute with no name.")
    name, kind = found.groups()
    nominal = kind.startswith("{")
    return Attribute(_unquoted(name), _unquoted(_cells(kind.strip("{}"))[0]) if nominal else "0")


def _row(line: str, number: int, attributes: Sequence[Attribute]) -> list[str]:
    if "%" in line or line.endswith("}"):
        line = _WEIGHT.sub("", _REMARK.sub("", line).rstrip())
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
        return re.sub(r"\\(.)", r"\1", cell[1:-1])
    return cell
