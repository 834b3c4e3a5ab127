from fractions import Fraction as F
from itertools import product
from math import exp, log, prod, sqrt

import numpy as np
import pytest
from scipy import stats

from pactui.theory.bounds.sample_bounds import gap_bound, tail_bound
from pactui.topics.hoeffding.theory import Coins, HeldOut


def test_some_of_a_thousand_coins_shows_no_heads():
    coins = Coins(F(1, 2), 10, 1000)
    assert round(coins.at_most(0), 4) == round(coins.tail(F(45, 100)), 4) == 0.6236
    low, high = coins.measured_tail(coins.toss(5000, 1), F(45, 100)).interval
    assert low < 0.6236 < high


def test_a_perfect_test_score():
    test = HeldOut(0, 100, F(1, 20))
    assert (round(test.exact_limit, 4), round(test.hoeffding_limit, 4)) == (0.0295, 0.1224)


def test_the_bounds_are_the_formulas():
    assert tail_bound(1000, F(1, 100)) == pytest.approx(2 * exp(-0.2))
    assert tail_bound(100, F(1, 5), 7) == pytest.approx(14 * exp(-8))
    assert gap_bound(400, F(1, 20), 1000) == pytest.approx(sqrt(log(40_000) / 800))


@pytest.mark.parametrize("error", [F(0), F(1, 4), F(7, 10), F(1)])
@pytest.mark.parametrize("size", [1, 3])
def test_exact_figures_match_enumeration(error, size):
    m, eps = 4, F(1, 4)  # a gap of exactly ε occurs, and is not in the tail
    tail = mean = 0
    for tosses in product((0, 1), repeat=m * size):
        chance = prod(float(error if toss else 1 - error) for toss in tosses)
        best = F(min(sum(tosses[i::size]) for i in range(size)), m)
        tail += chance * (abs(best - error) > eps)
        mean += chance * best
    coins = Coins(error, m, size)
    assert (coins.tail(eps), coins.mean_training_error()) == pytest.approx((tail, mean))


@pytest.mark.parametrize("m", [1, 30, 10**6])
def test_tosses_are_binomial(m):
    mistakes = Coins(F(3, 10), m).toss(20_000, 2)
    for quantile in (0.05, 0.5, 0.9):
        count = stats.binom.ppf(quantile, m, 0.3)
        expected = stats.binom.cdf(count, m, 0.3)
        assert np.mean(mistakes <= count) == pytest.approx(expected, abs=0.012)


def test_certain_coins_and_prefixes():
    assert set(Coins(F(0), 9, 5).toss(200, 0)) == {0}
    assert set(Coins(F(1), 9, 5).toss(200, 0)) == {9}
    coins = Coins(F(1, 2), 50, 3000)
    assert list(coins.toss(10, 4)) == list(coins.toss(200, 4)[:10])


def test_picking_breaks_the_single_bound_and_the_union_bound_holds():
    one, many, eps, delta = Coins(F(1, 2), 100), Coins(F(1, 2), 100, 1000), F(15, 100), F(1, 20)
    assert one.measured_tail(one.toss(5000, 0), eps).interval[1] < tail_bound(100, eps)
    best = many.toss(2000, 0)
    assert many.measured_tail(best, eps).interval[0] > tail_bound(100, eps)
    assert many.measured_tail(best, F(gap_bound(100, delta, 1000))).interval[1] < delta
    low, high = many.likely_range(0.9)
    assert np.mean((low <= best) & (best <= high)) >= 0.9


@pytest.mark.parametrize(("mistakes", "m"), [(0, 1), (1, 1), (12, 200), (5000, 10_000)])
def test_the_exact_limits_lie_inside_hoeffdings(mistakes, m):
    test = HeldOut(mistakes, m, F(1, 20))
    assert test.error <= test.exact_limit <= test.hoeffding_limit
    assert test.hoeffding_interval[0] <= test.exact_interval[0]
    assert test.exact_interval[1] <= test.hoeffding_interval[1]
