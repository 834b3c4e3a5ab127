from fractions import Fraction

import numpy as np
import pytest

from pactui.topics.vc.theory.rectangles import RUNS, TightestFit, sample_sizes
from pactui.topics.vc.theory.shattering import Box

TARGET, EPS, DELTA = Box(0.2, 0.8, 0.1, 0.9), Fraction(1, 10), Fraction(1, 20)


def test_the_fit_is_the_smallest_box_round_the_positives():
    run = TightestFit(TARGET, 40, seed=3)
    grid = (np.arange(200) + 0.5) / 200
    for m in (0, 1, 7, 40):
        positives = [point for point in run.points[:m].tolist() if TARGET.contains(*point)]
        step = run.step(m)
        if not positives:
            assert (step.fit, step.error) == (None, pytest.approx(0.48))
            continue
        xs, ys = zip(*positives, strict=True)
        assert step.fit == Box(min(xs), max(xs), min(ys), max(ys))
        wrong = [TARGET.contains(x, y) != step.fit.contains(x, y) for x in grid for y in grid]
        assert step.error == pytest.approx(np.mean(wrong), abs=0.006)


def test_a_short_run_is_a_prefix_of_a_long_one():
    assert (TightestFit(TARGET, 5).points == TightestFit(TARGET, 50).points[:5]).all()


def test_the_measured_m_is_the_least_that_keeps_failures_within_delta():
    sizes = sample_sizes(TARGET, EPS, DELTA, seed=0)
    assert (sizes.four_strips, sizes.vc) == (176, 1920)
    errors = np.array([TightestFit(TARGET, sizes.measured, 0, run).errors for run in range(RUNS)])
    rates = (errors > 0.1).mean(axis=0)
    assert rates[-1] <= 0.05 < rates[-2]


def test_a_target_of_area_eps_needs_no_examples():
    assert sample_sizes(Box(0.1, 0.3, 0.1, 0.6), EPS, DELTA, seed=0).measured == 0


def test_too_small_a_delta_is_not_measured():
    assert sample_sizes(TARGET, EPS, Fraction(1, 10**6), seed=0).measured is None


def test_the_fit_grows_exactly_when_it_misses_a_positive():
    run = TightestFit(TARGET, 60, seed=1)
    for m, point in enumerate(run.points.tolist(), 1):
        fit = run.step(m - 1).fit
        assert run.step(m).grew == (TARGET.contains(*point) and not (fit and fit.contains(*point)))
