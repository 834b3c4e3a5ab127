from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from pactui.theory.sampling.stream import Dice, happens


def test_dice_are_fair():
    dice = Dice(1)
    rolls = Counter(dice.between(1, 6) for _ in range(6000))
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(3000))
    for counts in (rolls, orders):
        assert len(counts) == 6
        assert stats.chisquare(list(counts.values())).pvalue > 1e-3


def test_dice_reach_bounds_of_any_size():
    dice = Dice(2)
    assert dice.below(1) == 0
    assert 2 * 10**60 < max(dice.below(3 * 10**60) for _ in range(50)) < 3 * 10**60
    with pytest.raises(ValueError, match="nothing"):
        dice.choice([])


def test_dice_never_change():
    dice = Dice(7)
    assert [dice.below(1000), dice.below(2**70), Dice(7, 1).below(1000)] == [
        720,
        141586786235456098163,
        313,
    ]


def test_certain_and_impossible_events():
    words = np.array([0, 2**63 - 1, 2**63, 2**64 - 1], np.uint64)
    assert [happens(words, Fraction(k, 2)).sum() for k in range(3)] == [0, 2, 4]
