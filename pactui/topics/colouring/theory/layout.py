"""Where to draw a graph's vertices."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from pactui.theory.bits import Floats
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.stream import Dice
from pactui.topics.colouring.theory.graphs import Graph

_ROUNDS = 60
_COMPARED_EDGES = 40  # up to here several drawings are made, and the clearest is kept
_SHUFFLES = 8


@lru_cache(maxsize=8)
def positions(graph: Graph) -> Floats:
    """A row (x, y) for each vertex, spread over the unit square."""
    angles = 2 * np.pi * np.arange(graph.size) / graph.size
    ring = np.column_stack([np.sin(angles), -np.cos(angles)])
    distances = _distances(graph)
    if len(graph.edges) > _COMPARED_EDGES or graph.size > _COMPARED_EDGES:
        return _stretched(_relaxed(ring, distances))
    dice = Dice(0)
    starts = [ring, *(ring[dice.shuffled(range(graph.size))] for _ in range(_SHUFFLES))]
    drawings = map(_stretched, [ring, *(_relaxed(start, distances) for start in starts)])
    return min(drawings, key=lambda points: _clutter(graph, points))


def _distances(graph: Graph) -> Floats:
    """Edges on a shortest path; separate pieces are kept just out of reach."""
    steps = np.full((graph.size, graph.size), graph.size, np.int16)
    np.fill_diagonal(steps, 0)
    for vertex, near in enumerate(graph.neighbours):
        steps[vertex, list(near)] = 1
    for via in range(graph.size):
        checkpoint()
        np.minimum(steps, steps[:, via, None] + steps[via], out=steps)
    return np.array(np.minimum(steps, steps[steps < graph.size].max() + 1), np.float64)


def _relaxed(points: Floats, distances: Floats) -> Floats:
    """Stress majorisation: move the points until their distances resemble the graph's."""
    for _ in range(_ROUNDS):
        checkpoint()
        apart = np.hypot(*(axis[:, None] - axis for axis in points.T))
        push = distances / np.maximum(apart, 1e-9)
        points = (push.sum(axis=1)[:, None] * points - push @ points) / len(points)
    return points


def _stretched(points: Floats) -> Floats:
    low, high = points.min(axis=0), points.max(axis=0)
    spread: Floats = 0.5 + (points - (low + high) / 2) / np.maximum(high - low, 1e-6)
    return spread


def _clutter(graph: Graph, points: Floats) -> int:
    """Crossings, and more heavily each vertex that sits on another or on another's edge."""
    at = (points[:, 0] + 1j * points[:, 1]).tolist()

    def seen_from(i: int, j: int, vertex: int) -> complex:
        """The vertex's place, on axes that put i at 0 and j at 1."""
        return complex((at[vertex] - at[i]) / (at[j] - at[i] or 1e-9))

    def straddles(i: int, j: int, a: int, b: int) -> bool:
        return seen_from(i, j, a).imag * seen_from(i, j, b).imag < 0

    crossings = sum(
        len({*one, *other}) == 4 and straddles(*one, *other) and straddles(*other, *one)
        for one, other in combinations(graph.edges, 2)
    )
    crowded = sum(abs(a - b) < 0.15 for a, b in combinations(at, 2))
    for i, j in graph.edges:
        places = (seen_from(i, j, vertex) for vertex in range(graph.size) if vertex not in (i, j))
        crowded += sum(0 < p.real < 1 and abs(p.imag * (at[j] - at[i])) < 0.08 for p in places)
    return crossings + 5 * crowded
