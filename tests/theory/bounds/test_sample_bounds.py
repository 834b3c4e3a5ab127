from decimal import Decimal
from fractions import Fraction
from math import comb, inf

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.errors import InputError
from pactui.theory.bounds.sample_bounds import (
    FINITE_KINDS,
    SUFFICIENT_KINDS,
    failure_bound,
    guaranteed_eps,
    sufficient_m,
    unrounded_m,
)
from pactui.theory.classes.decision_lists import DecisionLists
from pactui.theory.classes.formulas import AllFunctions, Conjunctions, KCnfFormulas
from pactui.theory.classes.sizes import loose_clause_count
from pactui.theory.classes.table import CLASSES
from pactui.theory.classes.trees import DecisionTrees
from pactui.theory.precise import ln

TENTH, TWENTIETH = Fraction("0.1"), Fraction("0.05")


def m_for(kind, size, eps, delta):
    return sufficient_m(kind, size, Fraction(eps), Fraction(delta))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("conjunction", [140, 734, 2936]),
        ("k-cnf", [1417, 7116, 28464]),
        ("k-dnf", [1417, 7116, 28464]),
        ("k-term-dnf", [250, 1284, 5133]),
        ("k-dt", [127, 669, 2674]),
        ("k-dl", [10924, 54653, 218610]),
        ("all", [7128, 35674, 142695]),
    ],
)
def test_the_table_of_classes(name, expected):
    kinds = ("realisable", "uniform", "agnostic")
    assert [m_for(kind, CLASSES[name](10, 2).ln_size, "0.1", "0.05") for kind in kinds] == expected


def test_textbook_figures():
    conjunctions = Conjunctions(10).ln_size
    assert m_for("realisable", conjunctions, "0.1", "0.02") == 149
    assert m_for("realisable", conjunctions, "0.01", "0.02") == 1490
    assert m_for("uniform", conjunctions, "0.1", "0.02") == 780
    assert m_for("agnostic", conjunctions, "0.1", "0.02") == 3119
    assert m_for("realisable", ln(973), "0.1", "0.05") == 99
    assert [m_for("uniform", ln(size), "0.05", "0.03") for size in (1, 10, 100)] == [
        840,
        1301,
        1761,
    ]
    assert guaranteed_eps("uniform", ln(1000), 400, TWENTIETH) == pytest.approx(0.1151, abs=5e-5)
    assert failure_bound("uniform", ln(1), 1000, Fraction("0.01")) == pytest.approx(1.637, abs=5e-4)
    assert [m_for(kind, 10, "0.1", "0.05") for kind in ("vc", "vc-blumer")] == [4356, 5831]
    assert m_for("realisable", AllFunctions(64).ln_size, "0.01", "1e-12") == 1278630864520265568742
    assert m_for("realisable", KCnfFormulas(5, 3).ln_size, "0.05", "0.05") == 1863
    assert m_for("realisable", loose_clause_count(5, 3) * ln(2), "0.05", "0.05") == 2486


def test_a_whole_number_is_not_rounded_up():
    assert m_for("vc-blumer", 3, "13/16", "1/2") == 128
    assert m_for("vc-lower", 33, "1/30", "0.05") == 30


@pytest.mark.parametrize(("n", "k"), [(10, 2), (31, 2), (32, 2), (40, 3), (300, 40), (190, 190)])
def test_ceilings_of_a_hundred_digits_match_mpmath(n, k):
    with mpmath.workdps(200):
        terms = sum(comb(n, i) * 2**i for i in range(k + 1))
        exact = terms * mpmath.log(3) + mpmath.loggamma(terms + 1)
        assert (
            abs(mpmath.mpf(str(DecisionLists(n, k).ln_size)) / exact - 1) < mpmath.mpf(10) ** -140
        )
        expected = int(mpmath.ceil((exact + mpmath.log(20)) * 10))
    assert sufficient_m("realisable", DecisionLists(n, k).ln_size, TENTH, TWENTIETH) == expected


def test_trees_follow_their_recurrence():
    for k, count in enumerate([2, 40, 16_000, 2_560_000_000]):
        assert abs(DecisionTrees(10, k).ln_size - ln(count)) < Decimal("1e-140")


@pytest.mark.parametrize("name", CLASSES)
@pytest.mark.parametrize("k", [1, 5_000, 10_000])
def test_the_largest_classes_do_not_overflow(name, k):
    size = CLASSES[name](10_000, k).ln_size
    assert sufficient_m("agnostic", size, TENTH, TWENTIETH) > size > 0
    assert guaranteed_eps("realisable", size, 5, TWENTIETH) > 1
    assert failure_bound("realisable", size, 5, TENTH) > 1


chances = st.fractions(Fraction(1, 10_000), Fraction(99, 100), max_denominator=10_000)


@given(st.sampled_from(SUFFICIENT_KINDS), st.integers(0, 2000), chances, chances)
def test_solving_back_agrees_and_one_fewer_falls_short(kind, size, eps, delta):
    m = sufficient_m(kind, size, eps, delta)
    assert guaranteed_eps(kind, size, m, delta) <= eps < guaranteed_eps(kind, size, m - 1, delta)
    assert failure_bound(kind, size, m, eps) <= delta < failure_bound(kind, size, m - 1, eps)
    solved = Fraction(repr(guaranteed_eps(kind, size, m, delta)))
    assert float(unrounded_m(kind, size, solved, delta)) == pytest.approx(m)
    assert sufficient_m(kind, size, solved, delta) <= m


@pytest.mark.parametrize("kind", FINITE_KINDS)
def test_no_examples_guarantee_nothing(kind):
    assert guaranteed_eps(kind, ln(5), 0, TWENTIETH) == inf
    assert failure_bound(kind, ln(5), 0, TENTH) >= 5


def test_the_lower_bound_has_no_delta():
    with pytest.raises(InputError, match="m or eps only"):
        failure_bound("vc-lower", 10, 100, TENTH)


@pytest.mark.parametrize("digits", [16, 100, 1000])
def test_a_delta_next_to_one_keeps_its_logarithm(digits):
    gap = Fraction(1, 10**digits)
    assert sufficient_m("realisable", 0, Fraction(1, 10), 1 - gap) == 1
    assert sufficient_m("realisable", 0, gap / 7 + gap / 1000, 1 - gap) == 7


def test_the_uniform_vc_bound_has_m_on_both_sides():
    assert sufficient_m("vc-uniform", 10, TENTH, TWENTIETH) == 89_880


@pytest.mark.parametrize("m", [1, 2, 100, 499, 500])
def test_sauers_formula_is_not_used_on_fewer_points_than_the_dimension(m):
    assert guaranteed_eps("vc-uniform", 1000, m, TWENTIETH) > 1
    assert failure_bound("vc-uniform", 1000, m, TENTH) > 1
