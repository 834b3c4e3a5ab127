from fractions import Fraction
from itertools import product
from math import ceil, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.topics.loss.theory import SAMPLES, Cell, Decision, draw_counts, learning_curve

DELTA = Fraction(1, 20)
pairs = st.tuples(st.integers(0, 6), st.integers(0, 6))
tables = st.lists(pairs, min_size=1, max_size=5).filter(lambda rows: any(map(any, rows)))
cost_tables = st.builds(
    lambda extra, right: (right[0] + extra[0], right[1] + extra[1], right[1], right[0]),
    pairs.filter(any),
    pairs,
)


def decision_of(weights, costs):
    total = sum(map(sum, weights))
    cells = tuple(Cell("", Fraction(a, total), Fraction(b, total)) for a, b in weights)
    return Decision(cells, *map(Fraction, costs))


@given(tables, cost_tables)
def test_no_predictor_beats_bayes(weights, costs):
    decision = decision_of(weights, costs)
    loss = dict(zip([(1, 0), (0, 1), (1, 1), (0, 0)], costs, strict=True))
    assert decision.loss_range == max(costs) - min(costs)
    for predictor in product((False, True), repeat=len(weights)):
        total = sum(
            row[y] * loss[said, y]
            for row, said in zip(weights, predictor, strict=True)
            for y in (0, 1)
        )
        assert decision.risk(predictor) == Fraction(total, sum(map(sum, weights)))
        assert decision.risk(predictor) >= decision.risk(decision.bayes)


@given(tables, cost_tables)
def test_bayes_is_the_threshold_rule_and_erm_is_bayes_on_counts(weights, costs):
    decision = decision_of(weights, costs)
    for cell, label in zip(decision.cells, decision.bayes, strict=True):
        assert cell.posterior is None or label == (cell.posterior >= decision.threshold)
    assert decision.risk(decision.erm(np.array(weights)).tolist()) == decision.risk(decision.bayes)


def test_a_range_of_b_multiplies_m_by_its_square():
    unrounded = 2 * log(2 * 4 / 0.05) / 0.1**2
    for miss in (1, 10):
        decision = decision_of([(1, 1), (1, 1)], (1, miss))
        assert decision.sufficient_m(Fraction(1, 10), DELTA) == ceil(unrounded * miss**2)


def test_counts_follow_the_distribution_and_extend_each_other():
    cells = decision_of([(6, 1), (0, 3)], (1, 1)).cells
    few, many = draw_counts(cells, (10, 2000), 1)
    assert many.mean(axis=0).ravel() / 2000 == pytest.approx([0.6, 0.1, 0, 0.3], abs=0.005)
    assert (draw_counts(cells, (2000,), 1)[0] == many).all()
    assert (few.sum(axis=(1, 2)) == 10).all()


def test_erm_approaches_the_bayes_risk_within_the_bound():
    decision = decision_of([(80, 1), (10, 3), (2, 4)], (1, 10))
    curve = learning_curve(decision, 5000, DELTA, 0)
    best = float(decision.risk(decision.bayes))
    assert curve[0].mean > 1.5 * best and curve[0].mean > curve[10].mean > curve[-1].mean
    assert (curve[-1].m, curve[-1].mean, curve[-1].optimal) == (5000, best, SAMPLES)
    assert all(best <= stage.high <= stage.bound for stage in curve)
    assert all(stage.broke_bound <= DELTA * SAMPLES for stage in curve)
