from fractions import Fraction
from math import log, sqrt

import pytest

from pactui.notation.formulas import parse_formula
from pactui.theory.sampling.distributions import Uniform
from pactui.theory.sampling.sources import TargetSource
from pactui.topics.erm.theory import climb, survey
from pactui.topics.erm.words import diagnosis

DELTA = Fraction(1, 20)
TARGET = parse_formula("x1 -> 1; x2 -> 0; x3 -> 1; x4 -> 0; else 1")


def source_of(n, seed=0):
    return TargetSource(TARGET, Uniform(n), seed=seed, noise=Fraction(1, 5))


def test_each_class_equals_enumeration():
    source = source_of(4)
    sample = source.sample(30)
    for fit in climb(sample, source, DELTA).fits[:4]:
        cells = 1 << fit.j
        scores = [
            (
                sum((table >> x % cells & 1) != y for x, y in sample) / 30,
                sum(0.8 if (table >> x % cells & 1) != TARGET(x) else 0.2 for x in range(16)) / 16,
            )
            for table in range(1 << cells)
        ]
        # The first minimiser is the one that says 0 on every tie.
        assert (fit.training, fit.true) == pytest.approx(min(scores, key=lambda each: each[0]))
        assert fit.best == pytest.approx(min(true for _, true in scores))
        assert fit.gap == pytest.approx(sqrt(log(2 * 2**cells * 5 / 0.05) / 60))


def test_more_data_affords_a_larger_class():
    source = source_of(10)
    small, large = (climb(source.sample(m), source, DELTA) for m in (60, 20_000))
    assert small.srm.j < large.srm.j
    assert small.winner.j < large.winner.j == 4
    assert small.fits[-1].training < small.winner.training
    assert small.fits[-1].true > small.winner.true


def test_measured_rates_respect_the_bounds():
    source = source_of(4)
    samples = list(source.samples(100, 60))
    ladders = [climb(sample, source, DELTA) for sample in samples]
    assert sum(any(fit.true > fit.bound for fit in each.fits) for each in ladders) <= 3
    inside = [each for sample in samples if not (each := survey(sample, source, DELTA)).outside]
    assert len(inside) >= 57
    assert all(list(each.chain) == sorted(each.chain) for each in inside)


def test_a_survey_marks_the_output_and_the_best():
    source = source_of(4)
    sample = source.sample(25)
    found = survey(sample, source, DELTA)
    for term, training, true in (found.erm, found.best):
        assert training == len(sample.wrong(term)) / 25
        assert true == pytest.approx(source.risk(term).error)
    assert (found.erm.training, found.best.true) == (found.training.min(), found.true.min())
    assert found.eps == pytest.approx(sqrt(log(2 * 81 / 0.05) / 50))
    assert max(abs(x - y) for x, y in found.cloud) == pytest.approx(found.largest_gap, abs=0.004)


def test_a_class_that_holds_the_target_never_underfits():
    target = parse_formula("x1 & x2 | !x1 & x3")
    source = TargetSource(target, Uniform(7), seed=1, noise=Fraction(3, 20))
    ladder = climb(source.sample(100), source, DELTA)
    verdicts = [diagnosis(ladder, fit) for fit in ladder.fits]
    # Classes 3 and 4 hold the target, and lose to class 5 only by the luck of the sample.
    assert verdicts == [*["underfits"] * 3, "overfits", "overfits", "best", "overfits", "overfits"]
