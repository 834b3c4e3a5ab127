"""Graph files, and edge lists as people and programs save them."""

import csv
import re
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path

from pactui.errors import InputError, faults_about
from pactui.files.contents import read_contents
from pactui.files.text import STANDARD_INPUT
from pactui.report.wording import numbered_rows
from pactui.theory import limits
from pactui.topics.colouring.formats import adjacency_matrix, marked_format, refuse_unread_formats
from pactui.topics.colouring.lines import (
    SPACED,
    WEIGHT,
    GraphFile,
    GraphLine,
    built,
    cells_of,
    graph_lines,
)
from pactui.topics.colouring.notation import JOIN, parse_graph, vertex_name

_JOINED = re.compile(rf'\s*(?:\w+|"[^"]+")\s*{JOIN}\s*(?:\w+|"[^"]+")')
_COLUMN = re.compile(
    r"(source|target|src|dst|from|to|start|end|head|tail|node|vertex)[ _]?[12abuv]?", re.IGNORECASE
)
_LONGEST_ROW = 100_000  # the csv module refuses longer cells
_HEADER_ADVICE = "Say which with --header or --no-header, or start the line with #."


def read_graph(
    path: str, header: bool | None = None, encoding: str | None = None, sheet: str | None = None
) -> GraphFile:
    """`header` says whether an edge list's first line is a heading; None works it out."""
    contents = read_contents(path, encoding, sheet)
    with faults_about("standard input" if path == STANDARD_INPUT else Path(path).name):
        graph, notes = parse_graph_file(contents.text, header)
    said = contents.notes or ([f"Read as {contents.encoding}."] if contents.encoding else [])
    return GraphFile(graph, (*said, *notes))


def parse_graph_file(text: str, header: bool | None = None) -> GraphFile:
    limits.require(text.count("\n"), limits.GRAPH_LINES, "lines")
    refuse_unread_formats(text)
    lines = graph_lines(text)
    if not lines:
        raise InputError("There are only comments here, and no graph.")
    if found := marked_format(text, lines) or adjacency_matrix(lines):
        return found
    for i, line in enumerate(lines[:10] if header is not False else []):
        if sum(bool(_COLUMN.fullmatch(cell)) for cell in line.cells) == 2:
            return _table(line, lines[i + 1 :])
    if _is_dashed(lines):
        return GraphFile(parse_graph("\n".join(line.text for line in lines)), ())
    return _edge_list(_with_whole_names(lines), header)


def _split(text: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([text[:_LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True))
    return [vertex_name(cell) for cell in cells]


def _delimiter(text: str) -> str | None:
    return next((mark for mark in "\t;,|" if mark in text), None)


def _with_whole_names(lines: list[GraphLine]) -> list[GraphLine]:
    """In two columns of names, brackets and spaces belong to the names: Art (101), 5 Elm Road."""
    delimiter = _delimiter("".join(line.text for line in lines[:100]))
    if delimiter is None or any(line.text.startswith(("(", "[")) for line in lines):
        return lines
    if all(line.numeric for line in lines[1:] or lines) or any(":" in x.cells[0] for x in lines):
        return lines
    rows = [list(filter(None, _split(line.text, delimiter))) for line in lines]
    pairs = zip(lines, rows, strict=True)
    if any(len(row) < 2 and len(line.cells) > 1 for line, row in pairs) or not all(rows):
        return lines
    if all(len(line.cells) == 3 and WEIGHT.fullmatch(line.cells[2]) for line in lines):
        return lines
    pairs = zip(lines, rows, strict=True)
    return [line._replace(cells=min(line.cells, row, key=len)) for line, row in pairs]


def _lost_columns(lines: list[GraphLine]) -> Iterator[str]:
    """Signs that one end of the edges is missing."""
    first, *rest = lines
    ends = [cell for cell in first.cells if _COLUMN.fullmatch(cell)]
    if len(ends) == 1 and not any(ends[0] in line.cells for line in rest):
        yield (
            f"Line {first.number} looks like a heading, but names only one end of an edge, "
            f"{ends[0]}. Check that the file has not lost a column."
        )
    short = [line for line in lines if len(line.cells) == 1]
    if 0 < len(short) < len(lines) and any(_delimiter(line.text) for line in rest):
        short = [line for line in short if line is not first or _delimiter(line.text)]
        if short:
            numbers = numbered_rows([line.number - 1 for line in short], len(short), "line")
            yield f"Only one vertex is named on {numbers}. Check that no cell was lost."


def _is_dashed(lines: list[GraphLine]) -> bool:
    """Edges written 1-2, as the lab takes them; not a list whose names have hyphens."""
    pairs = [line for line in lines if len(line.cells) > 1]
    dashed = all(_JOINED.match(line.text) for line in pairs)
    return dashed and any(_JOINED.match(line.text) for line in lines)


def _table(heading: GraphLine, lines: list[GraphLine]) -> GraphFile:
    """Columns with names such as source and target; any others are left out."""
    delimiter = _delimiter(heading.text)

    def split(line: GraphLine) -> list[str]:
        return line.cells if delimiter is None else _split(line.text, delimiter)

    columns = [i for i, name in enumerate(split(heading)) if _COLUMN.fullmatch(name)]
    edges = []
    for line in lines:
        ends = [cell for i, cell in enumerate(split(line)) if i in columns and cell.strip("-")]
        if len(ends) == 2:
            edges.append(line._replace(cells=ends))
        elif any(cell.strip("-: ") for cell in line.cells):  # not a rule under the heading
            raise line.fault("an edge needs a vertex in both of its columns.")
    notes = [f"Line {heading.number} was taken as a heading."]
    return built(_edges(edges, notes), notes)


def _edge_list(lines: list[GraphLine], header: bool | None) -> GraphFile:
    notes = list(_lost_columns(lines))
    if header is not False:
        body = _past_titles(lines)
        if len(body) < len(lines):
            notes.append(f"The text before line {body[0].number} was taken as a heading.")
        if _has_counts(body, header and body == lines):
            counts = [int(cell) for cell in body[0].cells]
            meaning = " and edges" * (len(counts) - 1)
            notes.append(f"Line {body[0].number} was read as the number of vertices{meaning}.")
            return built(_edges(body[1:], notes), notes, *counts)
        lines = lines[1:] if header and body == lines else body
    return built(_edges(lines, notes), notes)


def _past_titles(lines: list[GraphLine]) -> list[GraphLine]:
    numbered = list(dropwhile(lambda line: not line.numeric, lines))
    if numbered and all(line.numeric for line in numbered):
        titles = lines[: len(lines) - len(numbered)]
        named = {cell for line in numbered for cell in line.cells[:2]}
        if not any(len(line.cells) == 2 and named.intersection(line.cells) for line in titles):
            return numbered
    return lines


def _has_counts(lines: list[GraphLine], promised: bool | None) -> bool:
    """A first line `vertices edges` looks just like an edge, but the rest must agree with it."""
    first, *rest = lines
    if len(first.cells) > 2 or not all(line.numeric for line in lines):
        return False
    if promised:
        return True
    size, *edge_count = map(int, first.cells)
    used = {int(cell) for line in rest for cell in line.cells[:2]}
    highest = max(used, default=0)
    if not size or highest + (0 in used) > size:
        return False
    if not edge_count:
        return all(len(line.cells) > 1 for line in rest)
    listed = [frozenset(line.cells[:2]) for line in rest if len(line.cells) > 1]
    if edge_count[0] in (len(listed), len(set(listed))):
        return True
    if len(rest) > 2 and size <= highest + 1 < edge_count[0] - 1:
        raise first.fault(
            f"is this an edge, or the numbers of vertices and edges? If it counts them, "
            f"{len(listed):,} edges follow it and not {edge_count[0]:,}. {_HEADER_ADVICE}"
        )
    return False


def _edges(lines: list[GraphLine], notes: list[str]) -> list[GraphLine]:
    """Each line cut down to an edge, or to a lone vertex."""
    if lines and all(re.match(r"\w+ ?:", line.text) for line in lines):  # neighbour lists
        return [
            line._replace(cells=[vertex_name(own), *near])
            for line in lines
            for own, _, others in [line.text.partition(":")]
            for near in [[name] for name in cells_of(SPACED, others)] or [[]]
        ]
    wide = [line for line in lines if len(line.cells) > 2]
    weighted = all(len(line.cells) != 2 for line in lines)
    for line in wide:
        if not weighted or len(line.cells) > 3 or not WEIGHT.fullmatch(line.cells[2]):
            raise line.fault("a line should name the two ends of one edge, as in '1 2'.")
    if wide:
        notes.append("The third column was taken as a weight, which colouring ignores.")
    lines = [line._replace(cells=line.cells[:2]) for line in lines]
    named = [line for line in lines if not line.numeric]
    if named and 2 * len(named) < len(lines):
        raise named[0].fault("the other vertices are whole numbers, and this is not.")
    return lines
