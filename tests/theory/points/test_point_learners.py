from fractions import Fraction as F

import numpy as np
import pytest
from scipy.optimize import linprog, nnls

from pactui.theory.points import margin, perceptron
from pactui.theory.points.clouds import Cloud
from pactui.theory.points.labelled import LabelledPoints, Plane
from pactui.theory.points.perceptron import PerceptronEnding, PerceptronRun
from pactui.theory.points.tightest_fit import FitRun, FitTarget, Region, tightest_fit

EPS = F(1, 10)
THRESHOLD = FitTarget("threshold", Region((0.3,), (1.0,)))
FALLING = FitTarget("threshold", Region((0.0,), (0.6,)))
INTERVAL = FitTarget("interval", Region((0.2,), (0.7,)))


def random_points(seed):
    """On a small grid, so that repeated, collinear and touching points are common."""
    rng = np.random.default_rng(seed)
    size, dimension = rng.integers(1, 10), rng.integers(1, 5)
    points = [
        tuple(F(x, 2) for x in row) for row in rng.integers(-3, 4, (size, dimension)).tolist()
    ]
    return points, (rng.random(size) < 0.5).tolist()


def signed(points, labels):
    return [
        [(x if y else -x) for x in (*point, 1)] for point, y in zip(points, labels, strict=True)
    ]


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize("warm", [True, False])
def test_separability_and_the_best_margin_agree_with_scipy(warm, monkeypatch):
    monkeypatch.setattr(margin, "_ROUGH_STEPS", 5_000 if warm else 0)
    kinds = set()
    for seed in range(200):
        exact = signed(*random_points(seed))
        rows, found = (
            np.array(exact, float),
            margin.best_margin(LabelledPoints.of(*random_points(seed))),
        )
        fit = linprog(0 * rows[0], -rows, -np.ones(len(rows)), bounds=(None, None))
        assert (found.squared > 0) == fit.success, seed
        shares, _ = nnls(np.vstack([rows.T, np.ones(len(rows))]), [*0 * rows[0], 1])
        nearest = shares @ rows / shares.sum()
        assert float(found.squared) == pytest.approx(nearest @ nearest, abs=1e-9), seed
        mixed = sum(share * np.array(exact[i]) for i, share in found.mixture.items())
        assert (sum(found.mixture.values()), dot(mixed, mixed)) == (1, found.squared)
        kinds.add(fit.success)
    assert kinds == {True, False}


def test_the_run_is_the_textbook_loop_and_keeps_to_novikoffs_bound():
    for seed in range(120):
        rows = signed(*random_points(seed))
        run = PerceptronRun.of(LabelledPoints.of(*random_points(seed)))
        w, mistakes = [0] * len(rows[0]), []
        for number in range(1, run.passes + 1):
            for index, z in enumerate(rows):
                if dot(w, z) <= 0:
                    w = [a + b for a, b in zip(w, z, strict=True)]
                    mistakes.append((number, index))
        assert (tuple(mistakes), w) == (run.mistakes, [*run.plane().weights, run.plane().bias])
        assert (run.ending is PerceptronEnding.SEPARATED) == all(dot(w, z) > 0 for z in rows)
        assert run.bound is None or len(mistakes) <= run.bound


def test_a_margin_too_thin_for_floats_is_still_a_margin(monkeypatch):
    monkeypatch.setattr(perceptron, "MISTAKES", 50)
    for shift, ending in (
        (F(1, 10**30), PerceptronEnding.TOO_SLOW),
        (0, PerceptronEnding.INSEPARABLE),
    ):
        points = [(F(0), F(0)), (F(2), F(2)), (F(1), 1 + F(shift))]
        assert PerceptronRun.of(LabelledPoints.of(points, [True, True, False])).ending is ending


@pytest.mark.parametrize("weights", [(1,), (1, 2), (-3, 0)])
def test_a_planes_exact_error_agrees_with_counting(weights):
    cloud = Cloud(Plane(tuple(map(F, weights)), F(-3, 10)), 0.1, seed=4)
    many = cloud.sample(40_000, 1)
    for plane in np.random.default_rng(0).integers(-3, 4, (12, len(weights) + 1)):
        assert cloud.error(plane) == pytest.approx(many.errors(plane) / len(many), abs=0.01)


def test_a_small_cloud_is_a_prefix_of_a_large_one():
    cloud = Cloud(Plane((F(1), F(2)), F(0)), 0.3, seed=0)
    assert (cloud.sample(900, 2).signed[:300] == cloud.sample(300, 2).signed).all()


def test_the_fit_on_the_line_is_the_plain_algorithms():
    for target in (THRESHOLD, FALLING, INTERVAL):
        run = FitRun(target, 15, seed=2)
        (low,), (high,) = tightest_fit(zip(run.points.tolist(), run.labels, strict=True))
        low, high = 0 if target is FALLING else low, 1 if target is THRESHOLD else high
        assert run.step(15).fit == ((low,), (high,))
        assert run.errors[15] == pytest.approx(target.region.mass - (high - low))


@pytest.mark.parametrize(
    ("target", "chance"), [(THRESHOLD, 0.12158), (FALLING, 0.12158), (INTERVAL, 0.39175)]
)
def test_the_exact_chance_of_failing(target, chance):
    assert target.failure(20, EPS) == pytest.approx(chance, abs=5e-6)
    assert target.failure(0, EPS) == 1
    failed = [FitRun(target, 20, 1, trial).errors[20] > 0.1 for trial in range(2_000)]
    assert np.mean(failed) == pytest.approx(chance, abs=0.035)


def test_a_target_of_mass_eps_cannot_fail():
    assert FitTarget("interval", Region((0.7,), (0.8,))).failure(0, EPS) == 0
