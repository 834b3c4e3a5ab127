"""Graphs and colourings as text.

`1-2 2-3-1 4` is a triangle and a lone vertex. A colouring has a letter for each vertex in order,
and a dot for one with no colour.
"""

import re
from itertools import pairwise
from string import ascii_uppercase as LETTERS
from unicodedata import normalize

from pactui.errors import InputError
from pactui.notation.text import harmless, shortened
from pactui.notation.tokens import skip
from pactui.topics.colouring.theory.graphs import Graph, is_number
from pactui.topics.colouring.theory.reduction import Colours

JOIN = r"(?:<?-+>?|[–—−→↔])"
_NAME = re.compile(r'"((?:[^"\n]|"")+)"|([\w.\u0300-\u036f]+)')
_JOIN = re.compile(rf"[ \t]*{JOIN}[ \t]*")
_DECIMAL = re.compile(r"\d{1,9}(\.\d*)?([eE]\+0\d)?")
_GAP = re.compile(r"[\s,;]*")


def vertex_name(text: str) -> str:
    """One spelling for each vertex: 07 and a spreadsheet's 7.0 or 7e+00 are all 7."""
    name = normalize("NFC", " ".join(text.split()))
    if is_number(name):
        return str(int(name))
    if _DECIMAL.fullmatch(name) and float(name).is_integer():
        return str(int(float(name)))
    return harmless(name)


def loop_fault(name: str) -> str:
    return f"vertex {shortened(name, 20)} is joined to itself, which no colouring allows."


def parse_graph(text: str) -> Graph:
    names: list[str] = []
    edges: list[tuple[str, str]] = []
    path: list[str] = []
    at = skip(_GAP, text, 0)
    while at < len(text) or path:
        found = _NAME.match(text, at)
        if found is None or (found[1] or "").isspace():
            raise InputError("A vertex should come here. Write edges as 1-2 2-3.", text, at)
        path.append(vertex_name(found[2] or found[1].replace('""', '"')))
        if path[-2:] == [path[-1]] * 2:
            raise InputError(f"Here {loop_fault(path[-1])}", text, at)
        if join := _JOIN.match(text, found.end()):
            at = join.end()
            continue
        names += path
        edges += pairwise(path)
        path, at = [], skip(_GAP, text, found.end())
    if not names:
        raise InputError("A graph needs a vertex. Write edges as 1-2 2-3.")
    return Graph.named(names, edges)


def print_graph(graph: Graph) -> str:
    """Reads back as the same graph, with its vertices in the same order."""
    names = [_quoted(name) for name in graph.names]
    edges = [f"{names[i]}-{names[j]}" for i, j in graph.edges]
    lone = [name for name, near in zip(names, graph.neighbours, strict=True) if not near]
    short = " ".join(edges + lone)
    return short if parse_graph(short) == graph else " ".join(names + edges)


def _quoted(name: str) -> str:
    return name if re.fullmatch(r"[\w.]+", name) else '"' + name.replace('"', '""') + '"'


def colour_letter(colour: int | None) -> str:
    return "." if colour is None else LETTERS[colour]


def print_colours(colours: Colours) -> str:
    return "".join(map(colour_letter, colours)).rstrip(".")


def parse_colours(text: str, size: int, k: int) -> Colours:
    """Digits from 1 do as well as letters. Vertices past the end have no colour."""
    known: dict[str, int | None] = {".": None}
    for colour in range(k):
        known[LETTERS[colour]] = known[str(colour + 1)] = colour
    colours: list[int | None] = []
    for position, character in enumerate(text):
        if character in ", \t\n":
            continue
        if character.upper() not in known:
            choice = "A" if k == 1 else f"A to {LETTERS[k - 1]}"
            message = f"With k = {k} a colour is {choice}, and a dot is none."
            raise InputError(message, text, position)
        if len(colours) == size:
            raise InputError(f"There are more colours here than vertices, {size}.", text, position)
        colours.append(known[character.upper()])
    return (*colours, *[None] * (size - len(colours)))
