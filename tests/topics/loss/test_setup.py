from fractions import Fraction

import pytest

from pactui.errors import InputError
from pactui.topics.loss.notation import parse_joint, print_joint
from pactui.topics.loss.setup import LossSetup
from pactui.topics.loss.theory import Cell
from pactui.topics.loss.words import erm_guess, verdict_text


@pytest.mark.parametrize(
    "text", ["a: 0.4, 0.1; b: 0.2, 0.3", "\r\n40% 1/10\r\n0.2\t0.3\r\n", "a:.4,.1;;b:.2,.3;"]
)
def test_spellings_of_a_joint_distribution(text):
    tenth = Fraction(1, 10)
    cells = (Cell("a", 4 * tenth, tenth), Cell("b", 2 * tenth, 3 * tenth))
    assert parse_joint(text) == parse_joint(print_joint(cells)) == cells


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"joint": "a: 0.5, 0.4"}, "must sum to 1, but sum to 0.9"),
        ({"joint": "a: 1.5, -0.5"}, "from 0 to 1"),
        ({"joint": "a: 1"}, "for each input"),
        ({"joint": " "}, "for each input"),
        ({"joint": "0, 1/9;" * 9}, "limit is 8"),
        ({"miss": -1}, "miss: a cost cannot be negative"),
        ({"miss": "1e400"}, "1e9"),
        ({"miss": 0, "false-alarm": 0}, "Neither mistake costs more"),
        ({"hit": -1}, "hit: a cost cannot be negative"),
        ({"hit": 2}, "miss cannot cost less than a hit"),
        ({"all-clear": 2}, "false alarm cannot cost less than an all clear"),
        ({"predictor": "011"}, "3 labels for 2 inputs"),
        ({"predictor": "02"}, "a 0 or a 1"),
    ],
)
def test_bad_keys_name_their_cause(keys, words):
    with pytest.raises(InputError, match=words):
        LossSetup.read(keys)


def test_the_largest_other_probability_makes_up_the_difference():
    setup = LossSetup().with_mass(1, True, Fraction(1, 2))
    assert setup.joint == "a: 0.2, 0.1; b: 0.2, 0.5"
    with pytest.raises(InputError, match=r"from 0 to 0\.7"):
        setup.with_mass(1, True, Fraction(4, 5))


def test_a_new_distribution_drops_the_old_predictor():
    assert LossSetup().flipped(1).overridden({"joint": "x: 0.3, 0.7"}).own == (False,)


def test_either_label_is_right_on_a_tie():
    setup = LossSetup.read({"joint": "a: 0.5, 0.5; never: 0, 0"})
    assert "has the Bayes risk" in verdict_text(setup.decision, setup.own)
    first = setup.curve()[0]
    seen = bool(first.counts[0, 1])
    assert all(erm_guess(setup.decision, first, (seen, label))[0] for label in (False, True))
    assert not erm_guess(setup.decision, first, (not seen, True))[0]
