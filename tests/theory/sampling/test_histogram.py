import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pactui.theory.sampling.histogram import binned


@given(st.lists(st.integers(0, 1000)), st.integers(1, 999), st.integers(0, 120))
def test_the_tail_holds_exactly_the_values_above_the_mark(thousandths, mark, count):
    bins = binned(np.array(thousandths) * 0.001, count, (0, 0.1), high=mark / 1000)
    assert len(bins.heights) == max(3, count)
    assert bins.heights.sum() == len(thousandths)
    assert bins.heights[bins.tail].sum() == sum(value > mark for value in thousandths)


@given(st.lists(st.integers(0, 100), min_size=1), st.integers(0, 60), st.integers(3, 300))
def test_no_value_on_a_grid_is_hidden_or_on_the_wrong_side(counts, gap, count):
    bins = binned(np.array(counts) / 100, count, (0.2, 0.4), 0.3 - gap / 100, 0.3 + gap / 100, 0.01)
    assert bins.heights[bins.tail].any() == any(abs(value - 30) > gap for value in counts)
    for value in counts:
        assert bins.heights[bins.place(value / 100)] > 0
        assert bins.tail[bins.place(value / 100)] == (abs(value - 30) > gap)


@pytest.mark.parametrize("count", [7, 30, 200])
def test_an_even_grid_makes_no_comb(count):
    bins = binned(np.arange(51) / 50, count, (0, 1), 0.21, 0.7, step=1 / 50)
    assert bins.heights == pytest.approx(1)
