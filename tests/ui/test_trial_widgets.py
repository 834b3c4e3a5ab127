import numpy as np
import pytest

from pactui.theory.bounds.binomial import Rate
from pactui.ui.widgets.histogram import Cutoff, histogram
from pactui.ui.widgets.rates import bound, measured, progress_line, rate_bars


def drawn(*arguments, **options):
    return [line.plain for line in histogram(*arguments, **options)]


def test_one_value_in_a_million_still_shows_in_the_tail():
    values = np.append(np.full(10**6, 0.1), 0.1001)
    *_, bottom, axis, labels = drawn(values, 60, 8, span=(0, 0.2), high=Cutoff(0.1, "ε"))
    assert "█┊▁" in bottom
    assert "─╪═" in axis
    assert labels.index("ε") == axis.index("╪")


def test_both_tails_are_cut_off_and_a_pin_points_at_its_value():
    marks = {"low": Cutoff(0.3, "low"), "high": Cutoff(0.7, "high"), "pins": [Cutoff(0.5, "p")]}
    *_, bottom, axis, labels = drawn([0.1, 0.3, 0.5, 0.7], 60, 5, span=(0, 1), step=0.1, **marks)
    below, between, above = bottom.split("┊")
    assert ("█" in below, between[0], between[-1], "█" in above) == (True, "█", "█", False)
    assert bottom[axis.index("▲")] == "█"
    assert labels.split() == ["0", "low", "p", "high", "1"]


@pytest.mark.parametrize("values", [[], [0.0], [0.0, 0.5, 1.0]])
@pytest.mark.parametrize("step", [0, 0.5, 1e-6])
def test_a_histogram_fits_any_size(values, step):
    for width, height in [(0, 0), (9, 2), (10, 3), (11, 30), (200, 4)]:
        lines = drawn(values, width, height, low=Cutoff(-1, "a"), high=Cutoff(0.01, "b"), step=step)
        assert lines == ["Too small to plot."] or (
            len(lines) == height and max(map(len, lines)) <= width
        )


def test_bars_share_a_scale_and_give_their_figures():
    rate, limit = (line.plain for line in rate_bars([measured(Rate(25, 1000)), bound(0.05)], 86))
    assert (rate.count("■"), limit.count("■")) == (20, 40)
    assert "┤" in rate
    assert rate.endswith("0.025 (95%: 0.0162 to 0.0367)")
    assert rate_bars([bound(1.637)], 20)[0].plain == "bound 1.637 (vacuous)"


def test_progress_fills_only_when_done():
    assert progress_line(999, 1000, 40).plain.count("·") == 1
    done = progress_line(1000, 1000, 40).plain
    assert done.startswith("1,000 of 1,000 trials ")
    assert (len(done), done.count("·")) == (40, 0)
