"""Each learner's fast code against the plain algorithm that opens its file."""

import random
from itertools import takewhile

import pytest

from pactui.theory.bits import ones
from pactui.theory.boolean.concepts import Conjunction, Or
from pactui.theory.boolean.terms import short_terms
from pactui.theory.boolean.truth import truth_table
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.learners.base import OnlineLearner, Stuck
from pactui.theory.learners.decision_list import DecisionListLearner, finished, rivest
from pactui.theory.learners.elimination import Elimination
from pactui.theory.learners.erm import Erm, erm
from pactui.theory.learners.halving import Halving, halving
from pactui.theory.learners.k_cnf import KCnf, k_cnf
from pactui.theory.learners.k_dnf import KDnf, k_dnf
from pactui.theory.learners.k_term_dnf import KTermDnf, k_term_dnf
from pactui.theory.learners.tree import TreeLearner, consistent_tree
from pactui.theory.learners.winnow import Winnow, winnow
from pactui.theory.sampling.sample import Example, Sample


def cases(most_n=5, most_m=24):
    """Rows labelled by a short DNF, a third of them with noise, so that some fit and some not."""
    dice = random.Random(12)
    for _ in range(150):
        n, noise = dice.randint(1, most_n), dice.choice((0, 0, 0.2))
        target = Or(tuple(dice.choices(list(short_terms(n, 3))[1:], k=dice.randint(1, 3))))
        inputs = [dice.getrandbits(n) for _ in range(dice.randint(0, most_m))]
        rows = [Example(x, target(x) != (dice.random() < noise)) for x in inputs]
        yield rows, Sample.of(rows, n), n, dice.randint(1, 3)


def predictions(learner, sample):
    live = takewhile(lambda step: not isinstance(step.before, Stuck), learner.steps(sample))
    return [step.before(step.example.x) for step in live]


def test_elimination():
    for _, sample, n, _ in cases():
        assert Elimination(n).fit(sample) == OnlineLearner.fit(Elimination(n), sample)


def test_decision_list():
    for rows, sample, n, k in cases():
        found, rules = DecisionListLearner(n, k).fit(sample), tuple(rivest(rows, n, k))
        if all(any(rule.term(x) for rule in rules) for x, _ in rows):
            assert found == finished(rules)
        else:
            assert isinstance(found, Stuck) and found.rules == rules


@pytest.mark.parametrize(("kind", "plain"), [(KCnf, k_cnf), (KDnf, k_dnf)])
def test_normal_forms(kind, plain):
    for rows, sample, n, k in cases():
        found, expected = kind(n, k).fit(sample), plain(rows, n, k)
        assert truth_table(found, ones(n)) == truth_table(expected, ones(n))
        assert found.count == len((expected if kind is KCnf else expected.part).parts)


def test_k_term_dnf():
    for rows, sample, n, k in cases(most_n=3):
        found, expected = KTermDnf(n, k).fit(sample), k_term_dnf(rows, n, k)
        assert isinstance(found, Stuck) == (expected is None)
        assert expected is None or all(found(x) == expected(x) for x, _ in rows)


def test_tree():
    for rows, sample, n, k in cases(most_n=4):
        found = TreeLearner(n, k).fit(sample)
        assert (None if isinstance(found, Stuck) else found) == consistent_tree(rows, n, k)


def test_erm():
    for rows, sample, n, _ in cases():
        assert Erm(n).fit(sample) == erm(rows, n)


def test_halving():
    for rows, sample, n, _ in cases(most_n=3):
        learner = Halving(n, 2, DecisionTrees(n, 2))
        found, expected = predictions(learner, sample), halving(list(learner.voters.members), rows)
        assert found == list(expected)[: len(found)]
        assert len(found) == len(rows) or isinstance(learner.fit(sample), Stuck)


def test_winnow():
    for rows, sample, n, _ in cases(most_n=8, most_m=80):
        assert predictions(Winnow(n), sample) == list(winnow(rows, n))


@pytest.mark.parametrize(("kind", "sizes"), [(Elimination, (3,)), (KCnf, (3, 2)), (KDnf, (3, 2))])
def test_the_fast_fit_gives_way_to_a_subclass_with_its_own_update(kind, sizes):
    class Deaf(kind):
        def update(self, hypothesis, example):
            return hypothesis

    sample = Sample.of([Example(x, Conjunction(1)(x)) for x in range(8)], 3)
    assert not len(sample.wrong(kind(*sizes).fit(sample)))
    assert truth_table(Deaf(*sizes).fit(sample), 7) == truth_table(kind(*sizes).start(), 7)
