"""The k-CNF, k-DNF and tree learners, against classes enumerated from their definitions."""

import random
from functools import cache
from itertools import combinations, product

import pytest

from pactui.errors import InputError
from pactui.theory.boolean.concepts import Conjunction, Or, Tree, Xor, literal
from pactui.theory.boolean.trees import depth
from pactui.theory.boolean.truth import truth_table
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.k_cnf import KCnf
from pactui.theory.learners.k_dnf import KDnf
from pactui.theory.learners.tree import TreeLearner
from pactui.theory.sampling.sample import Example, Sample

N, ALL = 3, 255
VARIABLES = [sum(1 << x for x in range(8) if x >> v & 1) for v in range(N)]


def short_terms(n, k):
    for size in range(1, k + 1):
        for chosen in combinations(range(n), size):
            for signs in product((False, True), repeat=size):
                yield Conjunction.of(zip(chosen, signs, strict=True))


@cache
def tables(kind, k):
    if kind is KCnf:
        return {ALL ^ table for table in tables(KDnf, k)}
    if kind is TreeLearner:
        below = tables(kind, k - 1) if k > 1 else {0, ALL}
        return {v & yes | ~v & no for v in VARIABLES for yes in below for no in below}
    found = {0}
    for term in short_terms(N, k):
        found |= {table | truth_table(term, 7) for table in found}
    return found


def function(table):
    return Or(tuple(Conjunction(x, 7 ^ x) for x in range(8) if table >> x & 1))


def random_sample(dice, n, m):
    return Sample.of([Example(dice.getrandbits(n), dice.random() < 0.5) for _ in range(m)], n)


@pytest.mark.slow
@pytest.mark.parametrize("k", [1, 2, 3])
@pytest.mark.parametrize("kind", [KCnf, KDnf, TreeLearner])
def test_a_consistent_hypothesis_is_found_exactly_when_one_exists(kind, k):
    dice = random.Random(k)
    for _ in range(300):
        sample = random_sample(dice, N, dice.randrange(9))
        rows = list(sample)
        exists = any(all(t >> x & 1 == y for x, y in rows) for t in tables(kind, k))
        found = kind(N, k).fit(sample)
        assert (not isinstance(found, Stuck) and not len(sample.wrong(found))) == exists
        assert isinstance(found, Stuck) or truth_table(found, 7) in tables(kind, k)


@pytest.mark.parametrize(("kind", "size"), [(KCnf, 166), (KDnf, 166), (TreeLearner, 62)])
def test_holds_knows_the_class(kind, size):
    held = {table for table in range(256) if kind(N, 2).holds(function(table))}
    assert held == tables(kind, 2)
    assert len(held) == size


@pytest.mark.parametrize("kind", [KCnf, KDnf])
@pytest.mark.parametrize(("n", "k"), [(1, 1), (2, 5), (5, 3), (6, 4), (70, 2)])
def test_stepping_keeps_the_terms_that_no_teaching_example_satisfies(kind, n, k):
    dice = random.Random(n)
    learner, sample = kind(n, k), random_sample(dice, n, 12)
    teaching = [x for x, label in sample if label != learner.ignores]
    expected = {term for term in short_terms(n, k) if not any(map(term, teaching))}
    steps = list(learner.steps(sample))
    fresh = random_sample(dice, n, 40)
    labels = [any(term(x) for term in expected) == learner.ignores for x, _ in [*fresh, *sample]]
    for found in (steps[-1].after, learner.fit(sample)):
        assert set(found.form(found.alive.nonzero()[0]).terms) == expected
        assert found.count == len(expected)
        both = Sample.joined([fresh, sample], n)
        assert both.predictions(found).tolist() == labels == [found(x) for x, _ in both]
        assert both.predictions(found.written()).tolist() == labels
    assert sum(len(step.after.struck) for step in steps if step.changed) + len(expected) == (
        learner.start().count
    )


def test_the_written_form_leaves_out_clauses_that_shorter_ones_imply():
    target = Conjunction(0b0001, 0b0100)
    sample = Sample.of([Example(x, target(x)) for x in range(16)], 4)
    assert KCnf(4, 3).fit(sample).written().parts == (literal(0), literal(2, True))


def test_long_samples_are_read_to_their_last_block():
    rows = [Example(0b111, True)] * 5000 + [Example(0b011, True)]
    sample = Sample.of(rows, 3)
    assert truth_table(KCnf(3, 2).fit(sample), 7) == 0b10001000
    assert not len(sample.wrong(KCnf(3, 2).fit(sample)))


def test_the_tree_is_as_shallow_as_it_can_be_and_parity_needs_every_test():
    parity = Xor(tuple(literal(v) for v in range(3)))
    sample = Sample.of([Example(x, parity(x)) for x in range(16)], 4)
    assert TreeLearner(4, 2).fit(sample) == Stuck()
    assert depth(TreeLearner(4, 4).fit(sample)) == 3
    clash = Sample.of([Example(1, True), Example(0, True), Example(1, False)], 1)
    assert TreeLearner(1, 1).fit(clash).contradiction == (0, 2)


def test_a_tree_is_found_among_a_thousand_columns():
    target = Tree(literal(1000), literal(3), literal(700, True))
    inputs = [x for x, _ in random_sample(random.Random(1), 1024, 200)]
    sample = Sample.of([Example(x, target(x)) for x in inputs], 1024)
    assert TreeLearner(1024, 2).fit(sample).variables == target.variables
    assert not len(sample.wrong(KCnf(1024, 2).fit(sample)))


@pytest.mark.parametrize(
    ("kind", "n", "k", "needed"),
    [(KCnf, 64, 4, "10,507,520"), (KDnf, 64, 4, "10,507,520"), (TreeLearner, 10, 6, "64,000,000")],
)
def test_sizes_past_the_limit_are_refused_with_the_count(kind, n, k, needed):
    with pytest.raises(InputError, match=needed):
        kind(n, k)
