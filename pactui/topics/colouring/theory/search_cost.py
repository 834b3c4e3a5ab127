"""What a proper learner pays on ever larger graphs, beside the improper k-CNF route."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log

from pactui.theory.boolean.term_search import find_terms
from pactui.theory.boolean.terms import count_terms
from pactui.theory.sampling.stream import Dice
from pactui.topics.colouring.theory.graphs import Graph, random_graph
from pactui.topics.colouring.theory.reduction import sample_of

SIZES = (15, 21, 30, 42, 60, 84, 120, 168, 240, 336, 480)  # each is twice the one two before
GRAPHS_PER_SIZE = 3
PATIENCE = 100_000


@dataclass(frozen=True)
class Cost:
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
