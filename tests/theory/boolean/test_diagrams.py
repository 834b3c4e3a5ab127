import random
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.notation.formulas import parse_formula
from pactui.theory.boolean.concepts import FALSE, Conjunction, DecisionList, Literal, Or, Rule
from pactui.theory.boolean.diagrams import split_masses
from pactui.theory.learners.finite import Voters
from pactui.theory.learners.halving import Vote
from pactui.theory.learners.k_cnf import KCnf
from pactui.theory.learners.winnow import Weights, Winnow
from pactui.theory.sampling.distributions import Product, Uniform
from pactui.theory.sampling.risk import risk
from pactui.theory.sampling.sample import Sample
from pactui.theory.sampling.sources import TargetSource
from tests.formulas import concepts, mass

CELLS = [(True, True), (True, False), (False, True), (False, False)]
PAIRS = parse_formula(" | ".join(f"x{i} & x{i + 32}" for i in range(1, 33)))


@given(
    concepts(5),
    concepts(5),
    st.lists(st.fractions(0, 1, max_denominator=9), min_size=5, max_size=5),
)
def test_any_formulas_equal_brute_force(h, c, chances):
    data = Product(5, tuple(chances))
    expected = [sum(mass(data, x) for x in range(32) if (c(x), h(x)) == cell) for cell in CELLS]
    assert split_masses(h, c, chances) == pytest.approx([*map(float, expected)])


@given(st.lists(concepts(4), min_size=1, max_size=6), st.integers(1, 63))
def test_a_vote_equals_brute_force(listed, alive):
    voters = Voters(4, listed)
    vote = Vote(voters, alive & voters.everyone or 1)
    share = sum(2 * sum(h(x) for h in vote) > vote.count for x in range(16)) / 16
    assert split_masses(vote, FALSE, Uniform(4).chances)[2] == share


@pytest.mark.parametrize("n", [8, 14, 20])
def test_lists_and_learnt_hypotheses_equal_a_sum_over_every_input(n):
    rng = random.Random(n)
    terms = [
        Conjunction.of(Literal(v, rng.random() < 0.5) for v in rng.sample(range(n), 3))
        for _ in range(2 * n)
    ]
    c = Or(tuple(terms[:n]))
    chances = [Fraction(rng.randint(1, 9), 10) for _ in range(n)]
    sample = TargetSource(c, Uniform(n)).sample(60)
    listed = DecisionList(tuple(Rule(term, rng.random() < 0.5) for term in terms[n:]), True)
    clauses = KCnf(n, 2).fit(sample.take(np.flatnonzero(sample.labels)))
    inputs = np.arange(2**n, dtype=np.uint64)
    weights = np.prod(
        [np.where(inputs >> v & 1, float(p), float(1 - p)) for v, p in enumerate(chances)], axis=0
    )
    table = Sample.labelled_by(c, inputs, n)
    for h in (listed, clauses, Winnow(n).fit(sample)):
        said = table.predictions(h)
        expected = [weights[(table.labels == y) & (said == guess)].sum() for y, guess in CELLS]
        assert split_masses(h, c, chances) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("p", [Fraction(1, 2), Fraction(1, 10)])
@pytest.mark.parametrize(
    ("concept", "closed_form"),
    [
        (PAIRS, lambda p: 1 - (1 - p * p) ** 32),
        (
            parse_formula(" xor ".join(f"x{i}" for i in range(1, 65))),
            lambda p: (1 - (1 - 2 * p) ** 64) / 2,
        ),
        (
            parse_formula("".join(f"x{i} -> {i % 2}; " for i in range(1, 65)) + "else 0"),
            lambda p: sum(p * (1 - p) ** i for i in range(0, 64, 2)),
        ),
        (
            Weights(64, ((1, 2**64 - 1),)),
            lambda p: sum(comb(64, j) * p**j * (1 - p) ** (64 - j) for j in range(32, 65)),
        ),
        (
            Vote(Voters(64, PAIRS.parts), 2**32 - 1),
            lambda p: sum(
                comb(32, j) * p ** (2 * j) * (1 - p * p) ** (32 - j) for j in range(17, 33)
            ),
        ),
    ],
    ids=["pairs", "parity", "list", "majority", "vote"],
)
def test_sixty_four_variables_equal_closed_forms(concept, closed_form, p):
    found = risk(FALSE, concept, Product(64, (p,) * 64))
    assert found.exact and found.error == pytest.approx(float(closed_form(p)), rel=1e-12, abs=0)
