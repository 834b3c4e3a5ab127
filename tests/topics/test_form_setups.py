"""The setups of the normal-forms, trees and halving labs, and what their presets promise."""

import pytest

from pactui.course.catalogue import find_topic
from pactui.course.presets import find_preset
from pactui.errors import InputError
from pactui.learning.experiment import Experiment
from pactui.learning.reports import learn_report
from pactui.notation.formulas import parse_formula
from pactui.theory.boolean import trees
from pactui.theory.boolean.normal_forms import other_form
from pactui.theory.boolean.truth import counterexample
from pactui.topics.halving.setup import Conversion, Game, HalvingSetup, MistakeRace
from pactui.topics.normal_forms.setup import NormalFormsSetup, read_form
from pactui.topics.trees.setup import TreesSetup


def preset(topic, name):
    return find_preset(find_topic(topic), name).setup


@pytest.mark.parametrize(
    "text", ["x1 & x2", "!(x1 & x2)", "x1 xor x2 xor x3", "x1 -> 0; else 1", "0"]
)
def test_any_small_formula_converts_to_its_own_function(text):
    assert counterexample(other_form(read_form(text)).formula, parse_formula(text)) is None


def test_a_conversion_past_the_limit_is_refused_with_its_count():
    pairs = " & ".join(f"(x{i} | x{i + 1})" for i in range(1, 40, 2))
    with pytest.raises(InputError, match="1,048,576 terms"):
        NormalFormsSetup.read({"formula": pairs})


def test_a_hidden_target_is_not_given_away_by_another_view():
    hidden = {"target": "x7 | x9", "mystery": True}
    assert TreesSetup.read(hidden).drawn == TreesSetup().drawn
    assert NormalFormsSetup.read(hidden).form == NormalFormsSetup().form


def test_a_formula_is_drawn_as_its_shallowest_tree():
    tree = TreesSetup.read({"target": "(x3 & x1) | (!x3 & x2)"}).drawn
    assert trees.is_proper(tree) and trees.depth(tree) == 2


@pytest.mark.parametrize(
    ("topic", "name", "in_class"),
    [
        ("normal-forms", "two-cnf", True),
        ("normal-forms", "two-dnf", True),
        ("normal-forms", "improper", True),
        ("normal-forms", "too-narrow", False),
        ("trees", "learn", True),
        ("trees", "improper", True),
        ("trees", "parity", False),
        ("halving", "vote", True),
        ("halving", "typed", True),
    ],
)
def test_a_preset_ends_at_its_target_exactly_when_the_class_has_it(topic, name, in_class):
    experiment = Experiment.of(preset(topic, name))
    data = learn_report(experiment, steps=True).data
    assert experiment.in_class == data["consistent"] == (data["true_error"] == 0) == in_class
    assert all(step["explanation"] for step in data["steps"])


def test_the_races_end_as_their_presets_say():
    sparse, dense = (MistakeRace.of(preset("halving", name)) for name in ("race", "dense-race"))
    assert 5 * len(sparse.winnow_mistakes) < len(sparse.dual_mistakes)
    assert len(dense.dual_mistakes) < len(dense.winnow_mistakes)
    assert sparse.dual_mistakes == tuple(step.number for step in sparse.dual if step.mistake)


def test_point_functions_allow_one_mistake_under_a_bound_of_three():
    game = Game.of(preset("halving", "stubborn"))
    assert (game.most, game.learner.mistake_bound) == (1, 3)


@pytest.mark.parametrize("learner", ["halving", "winnow", "k-cnf", "k-dnf"])
def test_each_learner_converts_within_its_mistake_bound(learner):
    run = Conversion.of(HalvingSetup.read({"learner": learner, "target": "x1 | x3", "n": 5}))
    assert len(run.survivals) <= run.bound + 1
    assert (run.survivals[-1].ended_by, run.survivals[-1].survived) == (None, run.survive)


def test_a_noisy_conversion_stops_and_says_why():
    keys = {"learner": "winnow", "target": "x1 | x3", "noise": "0.4"}
    run = Conversion.of(HalvingSetup.read(keys))
    assert len(run.survivals) == run.bound + 1 and "noisy" in run.caveat


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"view": "pac", "rows": "01:1"}, "needs a target"),
        ({"view": "pac", "target": "x1", "learner": "tree"}, "no mistake bound"),
        ({"view": "pac", "target": "x1 & x2", "learner": "winnow"}, "OR of plain"),
        ({"view": "adversary", "target": "x11", "k": 1}, "11 variables"),
        ({"width": 4, "relevant": 4}, "more variables"),
    ],
)
def test_a_view_refuses_what_it_cannot_show(keys, cause):
    with pytest.raises(InputError, match=cause):
        HalvingSetup.read(keys).check_ready()
