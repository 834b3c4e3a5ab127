"""A graph on one line: `1-2 2-3-1 4` is a triangle and a lone vertex."""

import re
from itertools import pairwise

from pactui.errors import InputError
from pactui.notation.text import harmless, shortened
from pactui.notation.tokens import skip
from pactui.topics.colouring.theory.graphs import Graph, is_number

JOIN = r"(?:<?-+>?|[–—−→↔])"
_NAME = re.compile(r'"((?:[^"\n]|"")+)"|([\w.]+)')
_JOIN = re.compile(rf"[ \t]*{JOIN}[ \t]*")
_DECIMAL = re.compile(r"\d{1,9}(\.\d*)?([eE]\+0\d)?")
_GAP = re.compile(r"[\s,;]*")


def vertex_name(text: str) -> str:
    """One spelling for each vertex: 07 and a spreadsheet's 7.0 or 7e+00 are all 7."""
    name = " ".join(text.split())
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
