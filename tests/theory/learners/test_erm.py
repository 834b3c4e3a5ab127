from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.notation.distributions import parse_distribution
from pactui.notation.formulas import parse_formula
from pactui.notation.rows import parse_rows
from pactui.theory.boolean.concepts import FALSE, Conjunction
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.learners.erm import Erm, leaders, number, training_errors, true_errors
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.sources import RowSource, TargetSource
from pactui.topics.trials.theory import Trials


def conjunctions(n):
    masks = product(range(1 << n), repeat=2)
    return [Conjunction(plain, negated) for plain, negated in masks if not plain & negated]


def source_of(target, n, dist="uniform", noise="0.2", seed=0):
    concept = parse_formula(target)
    distribution = parse_distribution(dist, n, concept)
    return TargetSource(concept, distribution, seed=seed, noise=Fraction(noise))


@st.composite
def samples(draw):
    n = draw(st.integers(1, 4))
    rows = st.builds(Example, st.integers(0, 2**n - 1), st.booleans())
    return Sample.of(draw(st.lists(rows, max_size=20)), n)


def errors(h, sample):
    return sum(h(x) != label for x, label in sample)


@given(samples())
def test_it_equals_enumeration_and_prefers_the_shortest(sample):
    ranked = sorted((errors(h, sample), h.size) for h in conjunctions(sample.n))
    first = leaders(training_errors(sample), sample.n, 3)
    assert [(errors(h, sample), h.size) for h in first] == ranked[:3]
    assert Erm(sample.n).fit(sample) == first[0]


@given(samples())
def test_every_step_holds_a_minimiser(sample):
    for step in Erm(sample.n).steps(sample):
        seen = sample.head(step.number)
        assert len(seen.wrong(step.after)) == training_errors(seen).min()


def test_counts_beyond_sixteen_bits():
    rng = np.random.default_rng(1)
    matrix = rng.random((200_000, 4)) < 0.9
    sample = Sample.of_matrix(matrix, matrix[:, 1] ^ (rng.random(len(matrix)) < 0.1))
    counted = {h: len(sample.wrong(h)) for h in conjunctions(4)}
    table = training_errors(sample)
    assert max(counted.values()) > 65_535
    assert {h: table[number(h)] for h in counted} == counted
    assert Erm(4).fit(sample) == min(counted, key=counted.get)


@pytest.mark.parametrize("noise", ["0", "0.2", "0.9"])
@pytest.mark.parametrize(
    "dist", ["uniform", "balanced", "product:0.2,0.7,0.9", "star:0.1", "points:011=0.3,100=0.7"]
)
def test_true_errors_equal_the_exact_risk(dist, noise):
    source = source_of("x1 | x2 & !x3", 3, dist, noise)
    risks = {h: source.risk(h).error for h in conjunctions(3)}
    table = true_errors(source)
    assert {h: table[number(h)] for h in risks} == pytest.approx(risks)
    assert Erm(3).best_error(source) == pytest.approx(min(risks.values()))


def test_the_best_error_on_a_table():
    source = RowSource(parse_rows("00:0 01:1 10:1 11:0"))
    assert Erm(2).best_error(source) == 0.25


def test_fourteen_variables_and_no_more():
    source = source_of("x1 & !x14", 14)
    assert Erm(14).fit(source.sample(2000)) == source.target
    with pytest.raises(InputError, match="limit is 14"):
        Erm(15)


def test_the_class_leaves_out_false():
    assert Erm(2).holds(parse_formula("x1 & x2"))
    assert not Erm(2).holds(FALSE)


def test_the_measured_rate_respects_the_agnostic_bound():
    learner, eps, delta = Erm(4), Fraction(1, 10), Fraction(1, 20)
    trials = Trials(learner, source_of("x1 & x2 | x3 & x4", 4), eps, 128)
    assert trials.threshold == pytest.approx(0.2 + 0.6 * 3 / 16 + 0.1)
    assert (
        trials.tally(sufficient_m("agnostic", learner.ln_size, eps, delta)).failed.mean() <= delta
    )
    assert trials.tally(5).failed.mean() > delta
