"""Graph colouring as the problem of fitting a k-term DNF (Pitt and Valiant, 1988).

Vertex i is the variable x(i+1). Colours count from 0, and None is a vertex not yet coloured.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log

import numpy as np

from pactui.theory.bits import ones
from pactui.theory.boolean.concepts import Conjunction, Or
from pactui.theory.boolean.term_search import find_terms
from pactui.theory.boolean.terms import count_terms
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.stream import Dice
from pactui.topics.colouring.theory.graphs import Edge, Graph, random_graph

SIZES = (15, 21, 30, 42, 60, 84, 120, 168, 240, 336, 480)  # each is twice the one two before
GRAPHS_PER_SIZE = 3
PATIENCE = 100_000

Colours = tuple[int | None, ...]


@dataclass(frozen=True)
class Row:
    """One step of the reduction: the example that a vertex, or an edge, becomes."""

    number: int
    vertices: tuple[int] | Edge
    example: Example


def row_count(graph: Graph) -> int:
    return graph.size + len(graph.edges)


def row(graph: Graph, index: int) -> Row:
    """All ones, but for a 0 at each vertex. Vertices come first and are the positives."""
    vertices = (index,) if index < graph.size else graph.edges[index - graph.size]
    x = ones(graph.size) ^ sum(1 << vertex for vertex in vertices)
    return Row(index + 1, vertices, Example(x, index < graph.size))


@lru_cache(maxsize=2)
def sample_of(graph: Graph) -> Sample:
    """Every `row` at once."""
    ends = np.array([*((v, v) for v in range(graph.size)), *graph.edges], np.intp)
    matrix = np.ones((len(ends), graph.size), np.bool_)
    np.put_along_axis(matrix, ends, False, axis=1)
    return Sample.of_matrix(matrix, np.arange(len(ends)) < graph.size)


def terms_of(colours: Colours, k: int) -> tuple[Conjunction, ...]:
    """A colour's term is the AND of the variables of all the vertices without that colour."""
    return tuple(
        Conjunction(sum(1 << vertex for vertex, own in enumerate(colours) if own != colour))
        for colour in range(k)
    )


def colours_of(terms: Sequence[Conjunction], graph: Graph) -> Colours:
    """Each vertex takes the colour of the first term that accepts its example."""
    inputs = (row(graph, vertex).example.x for vertex in range(graph.size))
    return tuple(next((t for t, term in enumerate(terms) if term(x)), None) for x in inputs)


def clashes(graph: Graph, colours: Colours) -> list[Edge]:
    return [(i, j) for i, j in graph.edges if colours[i] is not None and colours[i] == colours[j]]


@dataclass(frozen=True)
class Candidate:
    """A colouring and a DNF, one of them derived from the other. Neither need be right."""

    graph: Graph
    colours: Colours
    terms: tuple[Conjunction, ...]

    @staticmethod
    def from_colours(graph: Graph, colours: Colours, k: int) -> "Candidate":
        return Candidate(graph, colours, terms_of(colours, k))

    @staticmethod
    def from_terms(graph: Graph, terms: tuple[Conjunction, ...]) -> "Candidate":
        return Candidate(graph, colours_of(terms, graph), terms)

    def accepting(self, row: Row) -> int | None:
        """The first term that accepts the row."""
        return next((t for t, term in enumerate(self.terms) if term(row.example.x)), None)

    @cached_property
    def clashes(self) -> list[Edge]:
        return clashes(self.graph, self.colours)

    @cached_property
    def wrong(self) -> list[int]:
        """The rows, numbered from 0, that the OR of the terms mislabels."""
        rows: list[int] = sample_of(self.graph).wrong(Or(self.terms)).tolist()
        return rows


@dataclass(frozen=True)
class ColouringResult:
    colours: Colours | None
    """None when k colours are too few."""
    terms: tuple[Conjunction, ...]
    """A term for each colour that is used."""
    dead_ends: int


@dataclass(frozen=True)
class CandidateFit:
    attempt: Candidate
    solution: ColouringResult | None
    """The solver's answer, until the graph or the colours change."""


def solve(graph: Graph, k: int) -> ColouringResult:
    """Colour the graph by fitting k terms to its sample; the answer is checked both ways."""
    search = find_terms(sample_of(graph), k)
    if search.terms is None:
        return ColouringResult(None, (), search.dead_ends)
    found = colours_of(search.terms, graph)
    order = list(dict.fromkeys(found))
    colours = tuple(map(order.index, found))
    attempt = Candidate.from_colours(graph, colours, len(order))
    if len(order) > k or None in order or attempt.clashes or attempt.wrong:
        raise RuntimeError("the solver's answer does not fit the rows")
    return ColouringResult(colours, attempt.terms, search.dead_ends)


@dataclass(frozen=True)
class Cost:
    """What a proper learner pays on graphs of one size, beside the improper k-CNF route."""

    vertices: int
    dead_ends: int | None
    """The median over the graphs; None if the search ran out of patience."""
    clauses: int
    """The candidates that the k-CNF learner checks against each positive row."""


def hard_graph(size: int, k: int, dice: Dice) -> Graph:
    """A random graph at about the density where k colours stop being enough."""
    degree = max(1.0, (2 * k - 1) * log(k) - 0.8)
    return random_graph(size, round(size * degree / 2), dice)


def costs(k: int, seed: int) -> Iterator[Cost]:
    """Once the search has given up at one size, it is not tried on larger ones."""
    dead_ends: int | None = 0
    for size in SIZES:
        if dead_ends is not None:
            dead_ends = _median_dead_ends(size, k, Dice(seed, size))
        yield Cost(size, dead_ends, count_terms(size, k))


def _median_dead_ends(size: int, k: int, dice: Dice) -> int | None:
    finished: list[int] = []
    for tried in range(1, GRAPHS_PER_SIZE + 1):
        search = find_terms(sample_of(hard_graph(size, k, dice)), k, PATIENCE)
        if search.finished:
            finished.append(search.dead_ends)
        if tried - len(finished) > GRAPHS_PER_SIZE // 2:
            return None
    return sorted(finished)[GRAPHS_PER_SIZE // 2]
