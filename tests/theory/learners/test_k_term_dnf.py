from itertools import product
from threading import Event

import numpy as np
import pytest

from pactui.notation.formulas import parse_formula
from pactui.theory.bits import ones
from pactui.theory.boolean import term_search
from pactui.theory.boolean.normal_forms import as_form
from pactui.theory.boolean.term_search import find_terms
from pactui.theory.boolean.truth import truth_table
from pactui.theory.cancel import Cancelled, stop_when
from pactui.theory.classes.formulas import KTermDnfFormulas
from pactui.theory.learners.base import Stuck
from pactui.theory.learners.k_term_dnf import KTermDnf
from pactui.theory.sampling.sample import Example, Sample
from pactui.theory.sampling.stream import Dice
from pactui.topics.colouring.theory.reduction import hard_graph, sample_of


def fits(outcome, sample, k):
    return len(as_form(outcome, True).terms) <= k and all(outcome(x) == y for x, y in sample)


@pytest.mark.parametrize("k", [1, 2, 3])
def test_it_fits_exactly_when_enumeration_finds_a_fit(k):
    tables = [truth_table(h, ones(3)) for h in KTermDnfFormulas(3, k).members()]
    every = list(product((None, False, True), repeat=8))
    whole = [labels for labels in every if None not in labels]
    for labels in whole + every[k::23]:
        rows = [Example(x, label) for x, label in enumerate(labels) if label is not None]
        sample = Sample.of(rows, 3)
        outcome = KTermDnf(3, k).fit(sample)
        exists = any(all(table >> x & 1 == y for x, y in rows) for table in tables)
        assert isinstance(outcome, Stuck) != exists
        assert not exists or fits(outcome, sample, k)


def test_it_recovers_a_target_from_more_rows_than_the_solver_is_shown():
    target = parse_formula("x1 & !x7 & x12 | x3 & x20 | !x2 & x5 & x9 & x30")
    inputs = np.random.PCG64(1).random_raw(20_000) & np.uint64(ones(30))
    outcome = KTermDnf(30, 3).fit(Sample.labelled_by(target, inputs, 30))
    assert set(outcome.parts) == set(as_form(target, True).terms)


def test_a_rare_late_positive_is_still_covered():
    rows = [Example(x << 2 | 1, True) for x in range(600)] + [Example(0, False), Example(2, True)]
    sample = Sample.of(rows, 12)
    assert fits(KTermDnf(12, 2).fit(sample), sample, 2)
    assert isinstance(KTermDnf(12, 1).fit(sample), Stuck)


def test_contradictory_rows_are_named():
    sample = Sample.of([Example(1, True), Example(2, True), Example(1, False)], 2)
    assert KTermDnf(2, 4).fit(sample).contradiction == (0, 2)


@pytest.mark.parametrize(
    ("target", "k", "held"),
    [
        ("false", 1, True),
        ("x1 | x2", 1, False),
        ("x1 xor x60", 2, True),
        ("x1 xor x2 xor x3", 3, False),
        ("x1 xor x2 xor x3", 4, True),
        (" | ".join(f"x{i} & x{i + 20}" for i in range(1, 16)), 15, True),
        (" xor ".join(f"x{i}" for i in range(1, 20)), 3, None),
    ],
)
def test_holds(target, k, held):
    assert KTermDnf(64, k).holds(parse_formula(target)) is held


def test_a_long_search_can_be_cancelled_or_given_up():
    sample = sample_of(hard_graph(150, 5, Dice(1)))
    checks = []
    with stop_when(lambda: checks.append(None)):
        assert not find_terms(sample, 5, patience=1_000).finished
    # Passing that many checkpoints again puts the next one in the middle of the search.
    with pytest.raises(Cancelled), stop_when(iter([False] * len(checks) + [True]).__next__):
        KTermDnf(150, 5).fit(sample)


def test_a_cancel_does_not_wait_for_a_solver_that_overruns_its_budget(monkeypatch):
    solving, released = Event(), Event()

    def overrun(problem):
        solving.set()
        released.wait(60)
        return False

    monkeypatch.setattr(term_search._Problem, "dead_ends", 10**6)
    monkeypatch.setattr(term_search._Problem, "_slice", overrun)
    with pytest.raises(Cancelled), stop_when(solving.is_set):
        find_terms(Sample.of([Example(1, True), Example(0, False)], 1), 1)
    released.set()
