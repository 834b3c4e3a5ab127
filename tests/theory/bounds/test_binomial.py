import pytest
from scipy import stats

from pactui.theory.bounds.binomial import at_least, at_most, clopper_pearson, upper_limit

COUNTS = [(0, 1), (1, 1), (0, 100), (3, 10), (50, 100), (99, 100), (7, 10**6), (499_000, 10**6)]


@pytest.mark.parametrize(("count", "trials"), [*COUNTS, (-1, 5), (6, 5), (0, 0)])
@pytest.mark.parametrize("p", [0, 1e-6, 0.02, 0.3, 0.5, 0.999, 1])
def test_tails_match_scipy(count, trials, p):
    close = {"rel": 1e-7, "abs": 1e-250}
    assert at_most(count, trials, p) == pytest.approx(stats.binom.cdf(count, trials, p), **close)
    assert at_least(count, trials, p) == pytest.approx(
        stats.binom.sf(count - 1, trials, p), **close
    )


@pytest.mark.parametrize(("count", "trials"), COUNTS)
def test_interval_matches_scipy(count, trials):
    expected = stats.binomtest(count, trials).proportion_ci(0.95, "exact")
    assert clopper_pearson(count, trials) == pytest.approx(tuple(expected), rel=1e-6)


def test_no_errors_in_a_hundred():
    assert round(upper_limit(0, 100, 0.05), 4) == 0.0295


@pytest.mark.parametrize("delta", [1e-12, 1e-40, 0.999])
def test_upper_limit_at_extreme_confidence(delta):
    assert upper_limit(0, 1000, delta) == pytest.approx(1 - delta ** (1 / 1000), rel=1e-6)
