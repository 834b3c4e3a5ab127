"""Bins with an edge exactly at each marked value, so that no bin mixes the tail with the rest."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, floor

import numpy as np

from pactui.theory.bits import Bools, Floats
from pactui.theory.sampling.risk import failure_line

_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Bins:
    edges: Floats
    heights: Floats
    """The count in each bin; for values on a grid, the count for each value there."""
    sides: list[int]
    """For each bin: −1 below the low mark, 1 above the high mark, and 0 between."""

    @cached_property
    def tail(self) -> Bools:
        return np.array(self.sides, np.bool_)

    def place(self, value: float) -> int:
        """The bin that holds a value."""
        return int(np.searchsorted(self.edges[1:-1], value))


def binned(
    values: Floats,
    count: int,
    span: tuple[float, float],
    low: float | None = None,
    high: float | None = None,
    step: float = 0,
) -> Bins:
    """`count` bins (at least three) over the span, widened to hold every value.

    The tail is what lies strictly below `low` or above `high`. Give `step` if the values are its
    multiples: bins that held now one, now two of them would make a comb.
    """
    start, stop = values.min(initial=span[0]), values.max(initial=span[1])
    if step:
        values = np.rint(values / step)
        start, stop = round(start / step) - 0.5, round(stop / step) + 0.5
        low = None if low is None else ceil(low / step - _ROUNDING) - 0.5
        high = None if high is None else floor(high / step + _ROUNDING) + 0.5
    else:
        low = None if low is None else 2 * low - failure_line(low)
        high = None if high is None else failure_line(high)
        stop = stop if stop > start else start + 1
    marks = sorted({mark for mark in (low, high) if mark is not None and start < mark < stop})
    edges = _edges([start, *marks, stop], max(3, count))
    middles = (edges[:-1] + edges[1:]) / 2
    below = middles < (start if low is None else low)
    above = middles > (stop if high is None else high)
    sides = (above.astype(int) - below).tolist()
    if step:
        return Bins(edges * step, _per_value(values, edges), sides)
    counts = np.bincount(np.searchsorted(edges[1:-1], values), minlength=len(middles))
    return Bins(edges, counts.astype(np.float64), sides)


def _edges(cuts: list[float], count: int) -> Floats:
    """Each stretch between two cuts gets its share of the bins, and at least one."""
    places = [0]
    for i, cut in enumerate(cuts[1:], 1):
        fair = round(count * (cut - cuts[0]) / (cuts[-1] - cuts[0]))
        places.append(min(max(fair, places[-1] + 1), count - (len(cuts) - 1 - i)))
    stretches = zip(pairwise(cuts), np.diff(places), strict=True)
    parts = [np.linspace(left, right, bins + 1)[1:] for (left, right), bins in stretches]
    return np.concatenate([cuts[:1], *parts])


def _per_value(values: Floats, edges: Floats) -> Floats:
    """Whole number v fills v − ½ to v + ½. A narrow bin shows the number under its middle."""
    offsets = edges - edges[0]
    counts = np.bincount((values - edges[0]).astype(np.intp), minlength=round(offsets[-1]))
    widths = np.diff(offsets)
    if widths.max() <= 1:
        return np.asarray(counts[(offsets[:-1] + widths / 2).astype(np.intp)], np.float64)
    totals = np.interp(offsets, np.arange(len(counts) + 1), np.concatenate([[0], counts.cumsum()]))
    return np.asarray(np.diff(totals) / widths, np.float64)
