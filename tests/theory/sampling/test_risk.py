from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.notation.distributions import parse_distribution
from pactui.notation.formulas import parse_formula
from pactui.theory.boolean.concepts import FALSE, Conjunction, Xor
from pactui.theory.boolean.sat import solve
from pactui.theory.boolean.truth import as_conjunction, counterexample, relevant_variables
from pactui.theory.sampling.distributions import Uniform
from pactui.theory.sampling.risk import failure_line, risk
from pactui.theory.sampling.sources import TargetSource
from tests.formulas import concepts, mass

N = 5
INPUTS = range(2**N)
DISTRIBUTIONS = [
    "uniform",
    "balanced",
    "product:0.9",
    "product:0.3,0.5,0,1,1/7",
    "star:0.11",
    "points:00000=0.1,01101=0.5,11110=0.4",
]


@pytest.mark.slow
@pytest.mark.parametrize("name", DISTRIBUTIONS)
@given(concepts(N), concepts(N))
def test_masses_equal_brute_force(name, h, c):
    distribution = parse_distribution(name, N, c)
    found = risk(h, c, distribution)
    expected = [
        float(sum(mass(distribution, x) for x in INPUTS if (c(x), h(x)) == cell))
        for cell in [(True, True), (True, False), (False, True), (False, False)]
    ]
    assert found.exact
    assert [found.both, found.missed, found.false_alarm, found.neither] == pytest.approx(expected)


def test_a_wide_product_equals_brute_force():
    n = 14
    c = parse_formula(" xor ".join(f"x{i}" for i in range(1, n)) + " | x14 & x2")
    h = parse_formula("x1 & x14 -> 0; x7 -> 1; else 0")
    chances = ",".join(f"{i}/15" for i in range(1, n + 1))
    distribution = parse_distribution(f"product:{chances}", n, c)
    expected = sum(mass(distribution, x) for x in range(2**n) if c(x) != h(x))
    assert risk(h, c, distribution).error == pytest.approx(float(expected), rel=1e-12)


def test_sixty_four_variables_stay_exact_for_a_conjunction():
    h = Conjunction(2**64 - 1, 0)
    found = risk(h, parse_formula("x1 | x64"), Uniform(64))
    assert found.exact
    assert (found.both, found.false_alarm) == (2.0**-64, 0)


def test_past_the_diagram_the_error_is_an_estimate_with_an_interval():
    # Pairs that the parity has numbered far apart need 2^20 nodes.
    parity = " xor ".join(f"x{i}" for i in range(1, 42))
    pairs = " | ".join(f"x{i} & x{i + 20}" for i in range(1, 21))
    found = risk(parse_formula(pairs), parse_formula(parity), Uniform(41))
    low, high = found.interval
    assert not found.exact
    assert low < 0.5 < high < low + 0.01


def test_noise_counts_against_a_fresh_label():
    source = TargetSource(parse_formula("x1 & x2"), Uniform(2), noise=Fraction(1, 10))
    assert source.risk(FALSE).error == pytest.approx(0.1 + 0.8 * 0.25)


def test_an_error_equal_to_eps_is_no_failure():
    c = parse_formula("x1 | x2")
    error = risk(FALSE, c, parse_distribution("product:0.1,0", 2, c)).error
    assert not error > failure_line(Fraction(1, 10)) and failure_line(Fraction(1, 10)) < 0.1000001


@given(concepts(N), concepts(N))
def test_counterexamples_by_table_and_by_solver(first, second):
    differing = {x for x in INPUTS if first(x) != second(x)}
    for found in (counterexample(first, second), solve(Xor((first, second)))):
        assert found in differing if differing else found is None


def test_wide_formulas_are_compared_exactly():
    names = [f"x{i}" for i in range(1, 41)]
    either = parse_formula(" | ".join(names))
    assert (
        counterexample(either, parse_formula("!(" + " & ".join(f"!{v}" for v in names) + ")"))
        is None
    )
    assert counterexample(either, parse_formula(" | ".join(names[1:]))) == 1


@given(concepts(4), st.just(range(16)))
def test_conjunctions_and_relevant_variables_are_found_by_meaning(concept, inputs):
    table = [concept(x) for x in inputs]
    every = (Conjunction(plain, negated) for plain in inputs for negated in inputs)
    term = as_conjunction(concept)
    assert (term is not None) == any([each(x) for x in inputs] == table for each in every)
    assert term is None or [term(x) for x in inputs] == table
    matters = [any(table[x] != table[x ^ 1 << v] for x in inputs) for v in range(4)]
    assert relevant_variables(concept) == sum(flag << v for v, flag in enumerate(matters))
