"""Undirected graphs."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from pactui.theory import limits
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.stream import Dice

Edge = tuple[int, int]


@dataclass(frozen=True)
class Graph:
    """Vertex i is called names[i]. Edges are distinct and sorted, the lower vertex first."""

    names: tuple[str, ...]
    edges: tuple[Edge, ...]

    @staticmethod
    def of(names: Sequence[str], edges: Iterable[Edge]) -> "Graph":
        limits.require(len(names), limits.GRAPH_VERTICES, "vertices")
        return Graph(tuple(names), tuple(sorted({(min(edge), max(edge)) for edge in edges})))

    @staticmethod
    def numbered(size: int, edges: Iterable[Edge]) -> "Graph":
        """With vertices called 1, 2, …"""
        limits.require(size, limits.GRAPH_VERTICES, "vertices")
        return Graph.of([str(vertex + 1) for vertex in range(size)], edges)

    @staticmethod
    def named(names: Iterable[str], edges: Iterable[tuple[str, str]]) -> "Graph":
        """Numbers are put in order; other names stay in the order of their first mention."""
        order = list(dict.fromkeys(names))
        if all(map(is_number, order)):
            order.sort(key=int)
        vertex = {name: i for i, name in enumerate(order)}
        return Graph.of(order, ((vertex[a], vertex[b]) for a, b in edges))

    @property
    def size(self) -> int:
        return len(self.names)

    @cached_property
    def neighbours(self) -> list[set[int]]:
        neighbours: list[set[int]] = [set() for _ in self.names]
        for i, j in self.edges:
            neighbours[i].add(j)
            neighbours[j].add(i)
        return neighbours

    def edge_number(self, i: int, j: int) -> int:
        return bisect_left(self.edges, (min(i, j), max(i, j)))

    def toggled(self, i: int, j: int) -> "Graph":
        """With the edge added if it was missing, and removed if it was there."""
        return Graph.of(self.names, {*self.edges} ^ {(min(i, j), max(i, j))})

    def with_vertex(self) -> "Graph":
        highest = max((int(name) for name in self.names if is_number(name)), default=self.size)
        return Graph.of([*self.names, str(highest + 1)], self.edges)

    def without_vertex(self, gone: int) -> "Graph":
        """Vertices called 1, 2, … close the gap, so that vertex i stays the variable xi."""
        edges = [(i - (i > gone), j - (j > gone)) for i, j in self.edges if gone not in (i, j)]
        if self.names == Graph.numbered(self.size, ()).names:
            return Graph.numbered(self.size - 1, edges)
        return Graph.of(self.names[:gone] + self.names[gone + 1 :], edges)


def is_number(name: str) -> bool:
    return name.isdecimal() and len(name) < 20


def random_graph(size: int, edges: int, dice: Dice) -> Graph:
    """With that many edges, or all that there is room for."""
    chosen: set[Edge] = set()
    while len(chosen) < min(edges, size * (size - 1) // 2):
        checkpoint()
        i, j = sorted((dice.below(size), dice.below(size)))
        if i != j:
            chosen.add((i, j))
    return Graph.numbered(size, chosen)
