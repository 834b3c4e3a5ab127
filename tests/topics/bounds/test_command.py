import json
import shlex

import pytest

from pactui.cli.main import main


@pytest.fixture
def bound(capsys):
    def run(flags, format="json"):
        assert main(["bound", *shlex.split(flags), "--format", format]) == 0
        out = capsys.readouterr().out
        return json.loads(out, parse_constant=pytest.fail) if format == "json" else out

    return run


def by_kind(result, key):
    return {each["kind"]: each[key] for each in result["bounds"]}


def test_a_class_gets_the_finite_bounds_and_its_counts(bound):
    result = bound("--class conjunction -n 10 --eps 0.1 --confidence 98%")
    assert by_kind(result, "m") == {
        "realisable": 149,
        "uniform": 780,
        "one-sided": 745,
        "agnostic": 3119,
    }
    assert result["class"] == {"ln_size": pytest.approx(10.98612), "distinct": 59050, "vc": 10}


@pytest.mark.parametrize(
    ("flags", "distinct", "vc"),
    [("k-cnf -n 4 -k 2", 4170, 8), ("k-dl -n 4 -k 2", 54622, 11), ("k-dt -n 9 -k 2", None, None)],
)
def test_counts_are_exact_or_null(bound, flags, distinct, vc):
    counts = bound(f"--class {flags} --eps 0.1 --delta 0.05")["class"]
    assert (counts["distinct"], counts["vc"]) == (distinct, vc)


@pytest.mark.parametrize(
    ("flags", "m"),
    [
        ("--size 973 --eps 0.1 --delta 0.05", 99),
        ("--size 3^201*201! --eps 0.1 --delta 0.05", 10924),
        ("--size 2^(2^n) -n 64 --eps 0.01 --delta 1e-12", 1278630864520265568742),
        ("--class k-cnf-loose -n 5 -k 3 --eps 0.05 --delta 0.05", 2486),
        ("--class all -n 10000 --eps 0.1 --delta 0.05", "1.383e+3011"),
        ("--class conjunction -n 10 --eps 0.1 --delta 0.05 --kind vc", 4356),
    ],
)
def test_solves_for_m(bound, flags, m):
    assert bound(flags)["bounds"][0]["m"] == m


def test_solves_for_eps_and_delta_and_says_when_that_is_vacuous(bound):
    [gap] = bound("--size 1000 -m 400 --delta 0.05 --kind uniform")["bounds"]
    assert (gap["eps"], gap["vacuous"]) == (pytest.approx(0.1151, abs=5e-5), False)
    flags = "--size 1 -m 1000 --eps 0.01 --kind uniform"
    [chance] = bound(flags)["bounds"]
    assert (chance["delta"], chance["vacuous"]) == (pytest.approx(1.637, abs=5e-4), True)
    assert "no probability can exceed 1" in bound(flags, "text")


@pytest.mark.parametrize("givens", ["-m 0 --delta 0.05", "-m 5 --eps 0.1", "-m 5 --delta 0.1"])
def test_hopeless_cases_are_still_json(bound, givens):
    assert all(by_kind(bound(f"--class k-dl -n 10000 -k 5000 {givens}"), "vacuous").values())


def test_the_lower_bound_appears_only_where_it_is_proved(bound):
    result = bound("--vc 10 --eps 0.1 --delta 0.05")
    assert by_kind(result, "m") == {"vc": 4356, "vc-blumer": 5831, "vc-lower": 3}
    assert by_kind(result, "strength")["vc-lower"] == "necessary"
    result = bound("--vc 10 --eps 0.2 --delta 0.05")
    assert "vc-lower" not in by_kind(result, "m")
    assert "ε ≤ 1/8" in result["notes"][0]


def test_surprises_are_explained(bound):
    text = bound("--class conjunction -n 10 --eps 0.01 --delta 0.02", "text")
    assert "Some notes say 149" in text
    assert "1489.81, rounded up to 1490" in text
    assert "confidence of 95%?" in bound("--size 5 --eps 0.1 --delta 95%")["notes"][0]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--size 5 --eps 0.1", "Too few"),
        ("--size 5 --eps 0.1 --delta 0.1 -m 5", "Too many"),
        ("--eps 0.1 --delta 0.1", "--size, --class and --vc"),
        ("--size 5 --vc 2 --eps 0.1 --delta 0.1", "You gave --size, --vc"),
        ("--size 5 --eps 0 --delta 0.1", "eps: must be strictly between"),
        ("--size 5 --eps 0.1 --delta 1.5", "delta:"),
        ("--size 5 --eps 0.1 -m -5", "negative"),
        ("--size 9^9^9^9 --eps 0.1 -m 5", "too large"),
        ("--size 0 --eps 0.1 -m 5", "at least 1"),
        ("--size 2^n --eps 0.1 -m 5", "'n' has no value"),
        ("--class conjunction --eps 0.1 -m 5", "needs -n"),
        ("--class k-cnf -n 5 --eps 0.1 -m 5", "needs -k"),
        ("--class size -n 5 --eps 0.1 -m 5", "not known"),
        ("--class all -n 10001 --eps 0.1 -m 5", "10,000"),
        ("--size 5 --eps 0.1 -m 5 --kind vc", "needs a VC dimension"),
        ("--vc 5 --eps 0.1 -m 5 --kind uniform", "needs a size"),
        ("--vc 5 --eps 0.1 -m 5 --kind vc-lower", "m or ε only"),
    ],
)
def test_bad_input_is_named(capsys, flags, message):
    assert main(["bound", *flags.split()]) == 2
    assert message in capsys.readouterr().err
