from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.theory.bounds.amplification import miss_chance, repeats_needed
from pactui.topics.rp.theory import ScanAndProbes, decide, make_array, probe_trials

HALF = Fraction(1, 2)
percentages = st.integers(1, 99).map(lambda percent: Fraction(percent, 100))


@given(percentages, percentages)
def test_the_repeats_needed_are_the_least_that_do(p, delta):
    t = repeats_needed(p, delta)
    assert (1 - p) ** t <= delta < (1 - p) ** (t - 1)


def test_repeats_at_the_edges():
    assert repeats_needed(HALF, HALF**20) == 20
    assert repeats_needed(HALF, HALF**20 - HALF**200) == 21
    assert repeats_needed(Fraction(1), HALF) == 1
    assert repeats_needed(Fraction(1, 10**6), Fraction(1, 20)) == 2_995_731


def test_a_thousand_misses_are_likely_when_p_is_tiny():
    assert round(float(miss_chance(Fraction(1, 10**6), 1000)), 3) == 0.999
    assert miss_chance(HALF, 5000) > 0


@given(st.integers(2, 200), percentages, st.sampled_from(["worst", "shuffled"]))
def test_an_array_has_the_fewest_marks_that_keep_the_promise(size, p, kind):
    marks = int(make_array(kind, size, p, seed=1).sum())
    assert marks - 1 < size * p <= marks


@pytest.mark.parametrize(("kind", "answer"), [("worst", True), ("blank", False)])
def test_a_scan_can_take_half_the_cells_and_one_more(kind, answer):
    *_, last = ScanAndProbes(make_array(kind, 64, HALF, 0), HALF, 5, seed=0).steps()
    assert (last.scan.looks, last.scan.answer) == (33, answer)


@pytest.mark.parametrize(("size", "p", "repeats"), [(10, HALF, 4), (600, Fraction(1, 600), 700)])
def test_trials_equal_the_race_run_one_at_a_time(size, p, repeats):
    cells = make_array("shuffled", size, p, 3)
    ends = [ScanAndProbes(cells, p, repeats, 3, trial).step(repeats).probes for trial in range(131)]
    *_, result = probe_trials(cells, repeats, 131, 3)
    assert list(result.after) == [
        sum(not end.answer or end.looks > t for end in ends) for t in range(repeats + 1)
    ]


@pytest.mark.parametrize("size", [8, 100_000])
def test_probes_miss_at_the_same_rate_whatever_the_size(size):
    *_, result = probe_trials(make_array("worst", size, HALF, 0), 3, 20_000, 0)
    assert result.after[3] / 20_000 == pytest.approx(1 / 8, rel=0.06)


def test_probes_miss_marks_but_never_invent_one():
    decisions = decide(make_array("shuffled", 64, HALF, 0), 2, 20_000, 0)
    shares = [
        decisions.count(marked, found, 20_000) / 20_000 for marked in (1, 0) for found in (1, 0)
    ]
    assert shares == pytest.approx([3 / 8, 1 / 8, 0, 1 / 2], rel=0.06)
