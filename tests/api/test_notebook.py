import inspect
import json
from decimal import Decimal
from itertools import count
from math import isnan

import numpy as np
import pandas as pd
import pytest

import pactui
from pactui.cli.main import main

TEXT = "111:0 101:1 010:0 100:1"
X, Y = np.array([[1, 1, 1], [1, 0, 1], [0, 1, 0], [1, 0, 0]]), np.array([0, 1, 0, 1])
BITS = ["111", "101", "010", "100"]
FRAME = pd.DataFrame(np.c_[X, Y], columns=["rain", "cold", "wind", "play"])
SHAPES = {
    "pairs": list(zip(BITS, Y, strict=True)),
    "tuple pairs": [(tuple(x), y) for x, y in zip(X.tolist(), Y, strict=True)],
    "flat tuples": [(*x, y) for x, y in zip(X, Y, strict=True)],
    "one array": np.c_[X, Y],
    "arrays": (X, Y),
    "floats and a column of signs": (X.astype(float), (2 * Y - 1)[:, None]),
    "booleans": [X == 1, Y == 1],
    "lists": (X.tolist(), Y.tolist()),
    "strings and labels": (BITS, Y),
    "dict": dict(zip(BITS, Y, strict=True)),
    "dict of tuples": dict(zip(map(tuple, X), Y, strict=True)),
    "unnamed frame": pd.DataFrame(np.c_[X, Y]),
    "frame of x1…": FRAME.set_axis(["x1", "x2", "x3", "y"], axis=1),
}


@pytest.mark.parametrize("rows", SHAPES.values(), ids=SHAPES)
def test_every_shape_of_rows_means_the_same(rows):
    assert pactui.steps("elimination", rows)[-1].number == 4
    assert str(pactui.learn("elimination", rows)) == "x1 & !x2"


@pytest.mark.parametrize(
    "rows",
    [
        (("10", 1), ("01", 0)),
        [("10", "1"), ("01", "0")],
        ((1, 0, 1), (0, 1, 0)),
        (((1, 0), 1), ((0, 1), 0)),
        (((1, 0), (0, 1)), (1, 0)),
        (("10", "01"), (1, 0)),
        {"10": 1, "01": 0},
    ],
)
def test_two_rows_are_told_from_a_pair(rows):
    assert str(pactui.learn("elimination", rows)) == "x1 & !x2"


def test_a_frame_keeps_its_names_and_its_words():
    shuffled = FRAME[["rain", "play", "cold", "wind"]]
    for h in (
        pactui.learn("elimination", FRAME),
        pactui.learn("elimination", shuffled, label="play"),
        pactui.learn("elimination", (FRAME.drop(columns="play"), FRAME["play"])),
    ):
        assert (h.names, h(X[1]), h((1, 1, 1))) == (("rain", "cold", "wind"), 1, 0)
        assert pactui.true_error(h, "!cold & rain").value == 0
    words = pd.DataFrame({"sky": ["sun", "fog", "sun", "hail"], "go": ["out", "in", "out", "in"]})
    assert str(pactui.learn("elimination", words, positive="out")) == "sky=sun"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("01", 1), ("11", 0), ("10", 0.9)], "row 3: a label must be 0 or 1, not 0.9"),
        ((X, Y * 0.9), "row 2: a label"),
        ((X * 2, Y), "row 1: a bit"),
        ((X, Y[:3]), "X has 4 rows, but y has 3"),
        ((Y, Y), "reshape"),
        ({"a": [0, 1], "y": [1, 0]}, "not a string of bits"),
        ([{"bits": "01", "label": 1}], "not an input followed by its label"),
        ([("01:1 10", 1)], "not a string of bits"),
        (FRAME.assign(cold=np.nan), "row 1: a bit must be 0 or 1"),
        (FRAME.set_axis(["x0", "x1", "x2", "y"], axis=1), "x0 would be mistaken"),
        (count(), "row 1"),
    ],
)
def test_doubtful_rows_are_refused_with_their_cause(rows, cause):
    with pytest.raises(pactui.InputError, match=cause):
        pactui.learn("elimination", rows)


def test_numpy_numbers_mean_what_they_print():
    rows = pactui.sample("x1", np.int64(5), n=np.uint8(3), seed=np.int32(2), noise=np.float32(0.1))
    assert rows == pactui.sample("x1", 5, n=3, seed=2, noise=0.1)
    assert pactui.sample_size(np.int64(973), np.float32(0.1), Decimal("0.05")) == 99
    values = np.array([3, 2, 2, 2, 2, 2])
    assert pactui.sample_size("attribute-conjunction", 0.1, 0.05, values=values) == 99


CALLS = {
    pactui.parse: ["x1"],
    pactui.sample: ["x1", 2],
    pactui.learn: ["erm", "1:1"],
    pactui.steps: ["erm", "1:1"],
    pactui.true_error: ["x1", "x1"],
    pactui.sample_size: ["k-cnf", 0.1, 0.1],
    pactui.guaranteed_eps: [9, 10, 0.1],
    pactui.trials: ["elimination", "x1", 2],
    pactui.miller_rabin: [9],
}
ODD = [None, object(), b"1", [], [[]], [None], {1: 2}, np.array(1), X, FRAME, float("nan"), 1j]


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_no_argument_leaks_another_exception(function):
    signature, refused = inspect.signature(function), 0
    for name in signature.parameters:
        for odd in ODD:
            try:
                function(**signature.bind(*CALLS[function]).arguments | {name: odd})
            except pactui.InputError:
                refused += 1
    assert refused >= len(ODD)


def by_hand(rows):
    literals = {(i, bit) for i in range(4) for bit in "01"}
    for bits, label in rows:
        if label:
            literals = {(i, bit) for i, bit in literals if bits[i] == bit}
    return " & ".join(f"{'!' * (bit == '0')}x{i + 1}" for i, bit in sorted(literals)) or "1"


@pytest.mark.parametrize("dist", ["uniform", "balanced", "product:0.7"])
def test_elimination_by_hand_fails_in_the_same_trials(dist):
    keys = {"m": 8, "n": 4, "dist": dist, "seed": 3}
    ours = pactui.trials("elimination", "x1 & !x3", 200, **keys)
    for learner in (by_hand, lambda rows: pactui.learn("elimination", rows)):
        hers = pactui.trials(learner, "x1 & !x3", 200, **keys)
        assert hers.errors == pytest.approx(ours.errors) and hers.failures == ours.failures > 0


def test_her_exception_reaches_her_with_its_trial():
    fatal = pactui.sample("x1", 9, n=3, trial=2)

    def learner(rows):
        return "x1" if rows != fatal else 1 / 0

    with pytest.raises(ZeroDivisionError) as raised:
        pactui.trials(learner, "x1", 5, m=9, n=3)
    assert "in trial 2." in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("answer", "cause"), [("x1 &", "trial 0"), ("x9", "n is only 1"), (True, "not True")]
)
def test_an_unusable_answer_is_named(answer, cause):
    with pytest.raises(pactui.InputError, match=cause):
        pactui.trials(lambda rows: answer, "x1", 3, m=2)


def test_none_is_stuck_and_m_must_be_given():
    result = pactui.trials(lambda rows: None, "x1", 3, m=2)
    assert result.failures == 3 and all(map(isnan, result.errors))
    with pytest.raises(pactui.InputError, match="Give m"):
        pactui.trials(by_hand, "x1")


@pytest.mark.parametrize("learner", ["elimination", "decision-list", "tree"])
def test_steps_are_those_of_the_command(learner, capsys):
    main(["learn", learner, "--rows", TEXT, "--steps", "--format", "json"])
    printed = json.loads(capsys.readouterr().out)["steps"]
    steps = pactui.steps(learner, TEXT)
    assert [{"hypothesis": str(h), "explanation": why} for _, h, why in steps] == printed


def test_results_show_as_tables_and_names_stay_text():
    marked_up = FRAME.rename(columns={"rain": "<b>"})
    for result in (pactui.steps("elimination", marked_up), pactui.learn("elimination", marked_up)):
        assert "&lt;b&gt;" in result._repr_html_() and "<b>" not in result._repr_html_()
    trials = pactui.trials("elimination", "x1", 5000, m=0)
    assert "<td>5,000</td>" in trials._repr_html_() and len(repr(trials)) < 200
    assert "<td>0.5</td><td>exact</td>" in pactui.true_error("1", "x1")._repr_html_()
