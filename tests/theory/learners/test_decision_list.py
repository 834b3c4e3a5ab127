import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.plain_lists import plain_decision_list, plain_rows, plain_rules
from pactui.errors import InputError
from pactui.notation.formulas import parse_formula
from pactui.notation.printing import print_formula
from pactui.notation.rows import parse_rows
from pactui.theory.boolean.concepts import Conjunction, Or, Rule
from pactui.theory.classes.decision_lists import DecisionLists
from pactui.theory.learners import remaining
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.decision_list import (
    DecisionListLearner,
    construct,
    judge,
    legal_rules,
    rows_left,
)
from pactui.theory.sampling.distributions import Uniform
from pactui.theory.sampling.sources import TargetSource
from pactui.theory.sampling.stream import Dice
from tests.formulas import samples

XOR = parse_rows("00:0 01:1 10:1 11:0")


def result(sample, k):
    steps = list(construct(sample, k))
    rules = steps[-1].rules if steps else ()
    return plain_rules(rules), len(rows_left(sample, rules))


def test_xor_sticks_at_one_literal_and_fits_at_two():
    stuck = DecisionListLearner(2, 1).fit(XOR)
    assert (len(stuck.rows), stuck.contradiction) == (4, None)
    assert not len(XOR.wrong(DecisionListLearner(2, 2).fit(XOR)))


def test_a_contradiction_is_named():
    stuck = DecisionListLearner(3, 3).fit(parse_rows("010:0 101:1 110:1 101:0"))
    assert stuck.contradiction == (1, 3)


@pytest.mark.parametrize(("rows", "fitted"), [("01:0 11:0", "else 0"), ("1:1 1:1", "else 1")])
def test_one_label_needs_only_the_default(rows, fitted):
    sample = parse_rows(rows)
    assert print_formula(DecisionListLearner(sample.n, 2).fit(sample)) == fitted


@given(samples(4), st.integers(1, 5))
def test_it_makes_the_textbook_choices(sample, k):
    assert result(sample, k) == plain_decision_list(plain_rows(sample), 4, k)


@pytest.mark.parametrize("seed", range(6))
def test_the_sieve_and_repacking_change_nothing(seed, monkeypatch):
    monkeypatch.setattr(remaining, "_BATCH", 32)
    source = TargetSource(DecisionLists(8, 3).random_member(Dice(seed)), Uniform(8), seed=seed)
    sample, k = source.sample(700), 2 + seed % 2
    assert result(sample, k) == plain_decision_list(plain_rows(sample), 8, k)


@given(samples(3), st.integers(1, 2), st.randoms(use_true_random=False))
def test_the_rows_left_do_not_depend_on_the_choices(sample, k, chooser):
    rules = []
    while True:
        rows = remaining.Remaining(sample.take(rows_left(sample, rules)))
        legal = list(legal_rules(rows, 3, k))
        if not legal:
            break
        rules.append(chooser.choice(legal).rule)
    assert len(rows_left(sample, rules)) == result(sample, k)[1]


@given(samples(3, most=6))
def test_the_listed_rules_are_exactly_those_judged_legal(sample):
    terms = [Conjunction(p, q) for p, q in product(range(8), repeat=2) if not p & q]
    proposals = [Rule(term, label) for term in terms for label in (False, True)]
    judged = {rule for rule in proposals if judge(rule, sample, (), 2).legal}
    assert {each.rule for each in legal_rules(remaining.Remaining(sample), 3, 2)} == judged


@pytest.mark.parametrize(("k", "distinct"), [(1, 96), (2, 254)])
def test_membership_gives_the_known_counts(k, distinct):
    minterms = [Conjunction(x, 7 ^ x) for x in range(8)]
    functions = (Or(tuple(t for x, t in enumerate(minterms) if f >> x & 1)) for f in range(256))
    assert sum(map(DecisionListLearner(3, k).holds, functions)) == distinct


@pytest.mark.parametrize(
    ("target", "least_k"), [("x1 & !x3 -> 0; x2 -> 1; else 0", 1), ("x1 & x2 | x3 & x4", 2)]
)
def test_membership_goes_by_meaning_not_by_spelling(target, least_k):
    holds = [DecisionListLearner(4, k).holds(parse_formula(target)) for k in (1, 2)]
    assert holds == [least_k == 1, True]


def test_stepping_relearns_only_on_a_mistake_and_never_once_stuck(monkeypatch):
    rng, fits = random.Random(1), []
    sample = parse_rows(
        " ".join(f"{rng.getrandbits(3):03b}:{rng.getrandbits(1)}" for _ in range(40))
    )
    fit = DecisionListLearner.fit
    monkeypatch.setattr(
        DecisionListLearner, "fit", lambda s, rows: fits.append(len(rows)) or fit(s, rows)
    )
    steps = list(DecisionListLearner(3, 2).steps(sample))
    assert fits == [step.number for step in steps if step.mistake]
    assert isinstance(steps[fits[-1] - 1].after, Stuck) and fits[-1] < 40


def test_too_many_terms_are_refused_with_their_count():
    with pytest.raises(InputError, match="10,507,520 candidate terms"):
        DecisionListLearner(64, 4)
