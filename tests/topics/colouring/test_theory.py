from itertools import combinations, islice, product

import pytest

from pactui.theory.boolean.concepts import Conjunction, Or
from pactui.theory.boolean.term_search import Search, find_terms
from pactui.theory.learners.k_cnf import KCnf
from pactui.topics.colouring.notation import parse_graph
from pactui.topics.colouring.theory import reduction
from pactui.topics.colouring.theory.graphs import Graph
from pactui.topics.colouring.theory.reduction import (
    Candidate,
    costs,
    row,
    row_count,
    sample_of,
    solve,
)


def every_graph(size):
    pairs = list(combinations(range(size), 2))
    for chosen in product((False, True), repeat=len(pairs)):
        yield Graph.numbered(size, (pair for pair, kept in zip(pairs, chosen, strict=True) if kept))


def proper(graph, colours):
    return None not in colours and all(colours[i] != colours[j] for i, j in graph.edges)


@pytest.mark.parametrize(("size", "colourable"), [(1, 1), (2, 2), (3, 8), (4, 63), (5, 958)])
def test_the_reduction_holds_both_ways_on_every_small_graph(size, colourable):
    fitted = 0
    for graph in every_graph(size):
        colours = next((c for c in product(range(3), repeat=size) if proper(graph, c)), None)
        terms = find_terms(sample_of(graph), 3).terms
        assert (terms is None) == (colours is None)
        if colours is not None:
            fitted += 1
            dnf = Or(reduction.terms_of(colours, 3))
            assert all(dnf(x) == label for x, label in sample_of(graph))
            assert proper(graph, reduction.colours_of(terms, graph))
    assert fitted == colourable


def test_every_fitting_dnf_colours_the_graph_whatever_its_literals():
    terms = [Conjunction(plain, negated) for plain, negated in product(range(8), repeat=2)]
    terms = [term for term in terms if not term.contradictory]
    for graph in every_graph(3):
        attempts = (Candidate.from_terms(graph, pair) for pair in combinations(terms, 2))
        fitting = [attempt for attempt in attempts if not attempt.wrong]
        assert bool(fitting) == (len(graph.edges) < 3)
        assert all(proper(graph, attempt.colours) for attempt in fitting)


def test_the_wrong_rows_are_the_clashes_and_the_uncoloured_vertices():
    graph = parse_graph("1-2-3-1 3-4")
    for colours in product((None, 0, 1), repeat=4):
        attempt = Candidate.from_colours(graph, colours, 2)
        bare = [(v,) for v, colour in enumerate(colours) if colour is None]
        assert [row(graph, i).vertices for i in attempt.wrong] == bare + attempt.clashes


def test_the_steps_make_the_sample_past_one_machine_word():
    graph = Graph.numbered(70, [(0, 69), (63, 64)])
    assert [row(graph, i).example for i in range(row_count(graph))] == list(sample_of(graph))


def test_a_cnf_fits_even_when_no_colouring_exists():
    graph = Graph.numbered(5, combinations(range(5), 2))
    assert solve(graph, 3).colours is None
    assert not len(sample_of(graph).wrong(KCnf(5, 3).fit(sample_of(graph))))


def test_the_largest_graph_is_coloured():
    ring = Graph.numbered(500, [(i, (i + 1) % 499) for i in range(499)])
    assert solve(ring, 2).colours is None
    assert proper(ring, solve(ring, 3).colours)


def test_a_wrong_answer_from_the_solver_is_never_reported(monkeypatch):
    monkeypatch.setattr(reduction, "find_terms", lambda *_: Search((Conjunction(),), 0))
    with pytest.raises(RuntimeError):
        solve(parse_graph("1-2"), 3)


def test_the_search_grows_faster_than_the_clauses():
    by_size = {cost.vertices: cost for cost in islice(costs(4, seed=1), 7)}
    small, large = by_size[60], by_size[120]
    assert large.dead_ends / small.dead_ends > large.clauses / small.clauses


def test_sizes_past_the_solvers_patience_are_marked(monkeypatch):
    monkeypatch.setattr(reduction, "PATIENCE", 1)
    measured = [cost.dead_ends for cost in costs(5, seed=1)]
    assert measured[0] is not None
    assert measured[-3:] == [None] * 3


def test_editing_keeps_vertex_i_as_variable_i():
    graph = parse_graph("1-2-3").with_vertex().toggled(3, 0).toggled(1, 2).without_vertex(1)
    assert graph == parse_graph("1-3 2")
