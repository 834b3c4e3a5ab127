"""Names of the user's own, through the commands and the Python API."""

import json
import re

import pytest

import pactui as api
from pactui.cli.main import main

IMPLIES = "p q | r\n0 0 | 1\n0 1 | 1\n1 0 | 0\n1 1 | 1"


@pytest.fixture
def pactui(capsys):
    def run(*arguments, status=0):
        assert main(list(arguments)) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "json" in arguments else " ".join((out + err).split())

    return run


@pytest.mark.parametrize("learner", ["elimination", "decision-list", "k-cnf", "tree", "halving"])
def test_a_trace_is_the_numbered_one_in_the_users_words(pactui, learner):
    flags = ("learn", learner, "-m", "6", "--steps", "--format", "json", "--target")
    named, numbered = pactui(*flags, "rain & !cold"), pactui(*flags, "x1 & !x2")
    assert named.pop("names") == ["rain", "cold"]
    assert json.dumps(named) == json.dumps(numbered).replace("x1", "rain").replace("x2", "cold")


def test_the_numbering_is_said(pactui):
    text = pactui("learn", "elimination", "--target", "q ∧ ¬p", "-n", "3")
    assert "In the examples' bits, p is x1, q is x2." in text
    assert re.search("Hypothesis ¬p ∧ q", text)


def test_check_matches_names_with_the_targets(pactui):
    flags = ("--target", "rain -> wet", "--format", "json")
    assert pactui("check", "!wet -> !rain", *flags)["equivalent"]
    result = pactui("check", "(rain -> wet) & !hose", *flags)
    assert (result["names"], result["equivalent"]) == (["rain", "wet", "hose"], False)
    assert "Did you mean 'rain'" in pactui("check", "rian", "--target", "rain", status=2)


def test_hypotheses_share_their_names(pactui):
    voters = ("--hypotheses", "b", "--hypotheses", "a & b")
    result = pactui("learn", "halving", "--rows", "01:1 10:0", *voters, "--format", "json")
    assert (result["names"], result["consistent"]) == (["a", "b"], True)


def test_minterms_count_over_all_the_variables(pactui):
    flags = ("--target", "Σm(1,3)", "--format", "json")
    assert pactui("check", "x2", *flags)["equivalent"]
    assert pactui("check", "!x1 & x3", "-n", "3", *flags)["equivalent"]


def test_a_truth_table_as_rows_gives_its_names(pactui):
    assert pactui("check", "p -> q", "--rows", IMPLIES, "--format", "json")["consistent"]
    assert "names z as x3, but the rows" in pactui("check", "z", "--rows", IMPLIES, status=2)


def test_the_api_keeps_the_names():
    formula = api.parse("wet & !cold")
    assert (str(formula), formula.names, formula("10")) == ("wet & !cold", ("wet", "cold"), 1)
    assert api.sample(formula, 5) == api.sample("x1 & !x2", 5)
    assert api.true_error(api.parse("!cold"), formula, dist="uniform").value == 0.25
    learnt = api.learn("k-cnf", IMPLIES)
    assert (learnt.names, api.true_error(learnt, "p -> q").value) == (("p", "q"), 0)
