"""Graph files: DIMACS, and edge lists as people and programs save them."""

import csv
import re
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from pactui.errors import InputError, faults_about
from pactui.files.text import STANDARD_INPUT, read_text
from pactui.notation.text import harmless, shortened
from pactui.theory import limits
from pactui.theory.cancel import checkpoint
from pactui.topics.colouring.notation import JOIN, loop_fault, parse_graph, vertex_name
from pactui.topics.colouring.theory.graphs import Graph, is_number

# A spreadsheet's error value, such as #REF!, is a damaged cell and no comment.
_COMMENT = re.compile(
    r"^\s*(?:#(?![A-Z/0]+[!?]|N/A)|%|//|```|sep=.$).*|\s(?:#|//).*|\{[^{}]*\}\s*$"
)
_DELIMITED = re.compile(r'[^\S\t]*"([^"]*)"|([^,;\t|()\[\]"]+)')
_SPACED = re.compile(r'"([^"]*)"|([^\s,;|()\[\]"]+)')
_JOINED = re.compile(rf'\s*(?:\w+|"[^"]+")\s*{JOIN}\s*(?:\w+|"[^"]+")')
_WEIGHT = re.compile(r"[-+]?[\d.]+(?:[eE][-+]?\d+)?")
_COLUMN = re.compile(
    r"(source|target|src|dst|from|to|start|end|head|tail|node|vertex)[ _]?[12abuv]?", re.IGNORECASE
)
_LONGEST_ROW = 100_000  # the csv module refuses longer cells
_HEADER_ADVICE = "Say which with --header or --no-header, or start the line with #."


class GraphFile(NamedTuple):
    graph: Graph
    notes: tuple[str, ...]
    """Each thing that was assumed or left out, so that no guess is silent."""


class _Line(NamedTuple):
    number: int
    text: str
    cells: list[str]

    def fault(self, message: str) -> InputError:
        shown = shortened(harmless(self.text.strip()), 40)
        return InputError(f"line {self.number} ('{shown}'): {message}")

    @property
    def numeric(self) -> bool:
        return all(map(is_number, self.cells[:2]))


def read_graph(path: str, header: bool | None = None) -> GraphFile:
    """`header` says whether an edge list's first line is a heading; None works it out."""
    text = read_text(path)
    with faults_about("standard input" if path == STANDARD_INPUT else Path(path).name):
        return parse_graph_file(text, header)


def parse_graph_file(text: str, header: bool | None = None) -> GraphFile:
    limits.require(text.count("\n"), limits.GRAPH_LINES, "lines")
    lines = _lines(text)
    if not lines:
        raise InputError("There are only comments here, and no graph.")
    if any(re.match(r"\W*(p\W+[a-z]+|e)\W+\d+\W+\d", line.text, re.IGNORECASE) for line in lines):
        return _dimacs(lines)
    for i, line in enumerate(lines[:10] if header is not False else []):
        if sum(bool(_COLUMN.fullmatch(cell)) for cell in line.cells) == 2:
            return _table(line, lines[i + 1 :])
    if _is_dashed(lines):
        return GraphFile(parse_graph("\n".join(line.text for line in lines)), ())
    return _edge_list(lines, header)


def _lines(text: str) -> list[_Line]:
    lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        checkpoint()
        line = _COMMENT.sub("", raw).strip()
        cells = _cells(_DELIMITED if re.search("[,;\t|]", line) else _SPACED, line)
        if cells and is_number(cells[0].split()[0]):  # only names may hold spaces
            cells = _cells(_SPACED, line.replace('"', " "))
        if cells:
            lines.append(_Line(number, line, cells))
    return lines


def _cells(cell: re.Pattern[str], line: str) -> list[str]:
    names = (vertex_name(quoted or bare) for quoted, bare in cell.findall(line))
    return [name for name in names if name]


def _is_dashed(lines: list[_Line]) -> bool:
    """Edges written 1-2, as the lab takes them; not a list whose names have hyphens."""
    pairs = [line for line in lines if len(line.cells) > 1]
    dashed = all(_JOINED.match(line.text) for line in pairs)
    return dashed and any(_JOINED.match(line.text) for line in lines)


def _dimacs(lines: list[_Line]) -> GraphFile:
    counts, edges, notes = None, [], []
    for line in lines:
        kind, *cells = _cells(_SPACED, line.text.replace('"', " ").lower()) or ["c"]
        if kind == "p":
            if counts is not None:
                raise line.fault("a second p line; a file holds one graph.")
            if len(cells) != 3 or cells[0] == "cnf" or not all(map(is_number, cells[1:])):
                raise line.fault("a graph's p line reads 'p edge VERTICES EDGES'.")
            counts = int(cells[1]), int(cells[2])
        elif kind in ("e", "a"):
            if len(cells) not in (2, 3) or not all(map(is_number, cells[:2])):
                raise line.fault("an edge reads 'e 1 2', with two whole numbers.")
            edges.append(line._replace(cells=cells[:2]))
        elif kind not in ("n", "v", "d", "x") and not kind.startswith("c"):
            if counts is not None or edges:
                raise line.fault("DIMACS lines start with c, p or e.")
            notes.append(f"Line {line.number} was taken as a title.")
    return _built(edges, notes, *counts or ())


def _table(heading: _Line, lines: list[_Line]) -> GraphFile:
    """Columns with names such as source and target; any others are left out."""
    delimiter = next((mark for mark in "\t;,|" if mark in heading.text), None)

    def split(line: _Line) -> list[str]:
        if delimiter is None:
            return line.cells
        cells = next(csv.reader([line.text[:_LONGEST_ROW]], delimiter=delimiter))
        return [vertex_name(cell) for cell in cells]

    columns = [i for i, name in enumerate(split(heading)) if _COLUMN.fullmatch(name)]
    edges = []
    for line in lines:
        ends = [cell for i, cell in enumerate(split(line)) if i in columns and cell.strip("-")]
        if len(ends) == 2:
            edges.append(line._replace(cells=ends))
        elif any(cell.strip("-: ") for cell in line.cells):  # not a rule under the heading
            raise line.fault("an edge needs a vertex in both of its columns.")
    notes = [f"Line {heading.number} was taken as a heading."]
    return _built(_edges(edges, notes), notes)


def _edge_list(lines: list[_Line], header: bool | None) -> GraphFile:
    notes = []
    if header is not False:
        body = _past_titles(lines)
        if len(body) < len(lines):
            notes.append(f"The text before line {body[0].number} was taken as a heading.")
        if _has_counts(body, header and body == lines):
            counts = [int(cell) for cell in body[0].cells]
            meaning = " and edges" * (len(counts) - 1)
            notes.append(f"Line {body[0].number} was read as the number of vertices{meaning}.")
            return _built(_edges(body[1:], notes), notes, *counts)
        lines = lines[1:] if header and body == lines else body
    return _built(_edges(lines, notes), notes)


def _past_titles(lines: list[_Line]) -> list[_Line]:
    numbered = list(dropwhile(lambda line: not line.numeric, lines))
    if numbered and all(line.numeric for line in numbered):
        titles = lines[: len(lines) - len(numbered)]
        named = {cell for line in numbered for cell in line.cells[:2]}
        if not any(len(line.cells) == 2 and named.intersection(line.cells) for line in titles):
            return numbered
    return lines


def _has_counts(lines: list[_Line], promised: bool | None) -> bool:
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


def _edges(lines: list[_Line], notes: list[str]) -> list[_Line]:
    """Each line cut down to an edge, or to a lone vertex."""
    if lines and all(re.match(r"\w+ ?:", line.text) for line in lines):  # neighbour lists
        return [
            line._replace(cells=[vertex_name(own), *near])
            for line in lines
            for own, _, others in [line.text.partition(":")]
            for near in [[name] for name in _cells(_SPACED, others)] or [[]]
        ]
    wide = [line for line in lines if len(line.cells) > 2]
    weighted = all(len(line.cells) != 2 for line in lines)
    for line in wide:
        if not weighted or len(line.cells) > 3 or not _WEIGHT.fullmatch(line.cells[2]):
            raise line.fault("a line should name the two ends of one edge, as in '1 2'.")
    if wide:
        notes.append("The third column was taken as a weight, which colouring ignores.")
    lines = [line._replace(cells=line.cells[:2]) for line in lines]
    named = [line for line in lines if not line.numeric]
    if named and 2 * len(named) < len(lines):
        raise named[0].fault("the other vertices are whole numbers, and this is not.")
    return lines


def _built(
    lines: list[_Line], notes: list[str], size: int | None = None, promised: int | None = None
) -> GraphFile:
    names = dict.fromkeys(cell for line in lines for cell in line.cells)
    if size is not None:
        limits.require(size, limits.GRAPH_VERTICES, "vertices")
        first = 0 if "0" in names else 1
        names = dict.fromkeys(str(vertex) for vertex in range(first, first + size))
    for line in lines:
        if not all(cell in names for cell in line.cells):
            raise line.fault(f"the header promises {size:,} vertices, numbered from {first}.")
        if line.cells[1:] == line.cells[:1]:
            raise line.fault(loop_fault(line.cells[0]))
    if not names:
        raise InputError("This graph has no vertices.")
    edges = [(line.cells[0], line.cells[1]) for line in lines if len(line.cells) == 2]
    graph = Graph.named(names, edges)
    distinct = len(graph.edges)
    if len(edges) > distinct:
        notes.append(f"The {len(edges):,} edges listed come to {distinct:,} without repeats.")
    if promised not in (None, len(edges), distinct, 2 * distinct):
        notes.append(
            f"The header promises {promised:,} edges, but the file lists {len(edges):,}: "
            "check that it is complete."
        )
    return GraphFile(graph, tuple(notes))
