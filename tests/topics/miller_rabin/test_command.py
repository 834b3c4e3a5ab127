import json

import pytest

from pactui.cli.main import main

MERSENNE = 2**127 - 1


@pytest.fixture
def prime(capsys):
    def run(*arguments):
        assert main(["prime", *arguments, "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_given_base_runs_alone(prime):
    result = prime("221", "--base", "174", "--liars")
    assert (result["verdict"], result["r"], result["d"]) == ("probably prime", 2, 55)
    (played,) = result["rounds"]
    assert (played["base"], played["chain"], played["witness"]) == (174, [47, 220], False)
    assert (result["liars"], result["fermat_liars"]) == (6, 16)


def test_random_rounds_follow_the_given_bases_and_repeat_with_the_seed(prime):
    arguments = ("2^127-1", "--base", "2", "--rounds", "3", "--seed")
    result = prime(*arguments, "1")
    assert [each["random"] for each in result["rounds"]] == [False, True, True, True]
    assert result == prime(*arguments, "1") != prime(*arguments, "2")
    assert (result["n"], result["d"]) == (MERSENNE, MERSENNE // 2)


@pytest.mark.parametrize(
    ("n", "verdict"),
    [
        ("-7", "neither"),
        ("-2^3", "neither"),
        ("-(3+4)", "neither"),
        ("-2^3+13", "probably prime"),
        ("0", "neither"),
        ("1", "neither"),
        ("2", "prime"),
        ("3", "prime"),
        ("4", "composite"),
        ("5", "probably prime"),
        ("1,000,003", "probably prime"),
        ("2^4095", "composite"),
        ("2^4095+1", "composite"),
        ("(2^255-19)(2^127-1)", "composite"),
    ],
)
def test_verdicts(prime, n, verdict):
    assert prime(n)["verdict"] == verdict


def test_a_flag_takes_a_value_that_starts_with_a_minus(prime):
    assert prime("221", "--base", "-2^3+13") == prime("221", "--base", "5")


@pytest.mark.parametrize("n", ["-7", "0", "1", "2", "10"])
def test_a_number_that_needs_no_base_has_no_rounds_or_liars(prime, n):
    result = prime(n, "--base", "2", "--liars")
    assert (result["rounds"], result["r"], result["liars"]) == ([], None, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give a number"),
        (["2.5"], "not a whole number"),
        (["-1/2"], "not a whole number"),
        (["13", "--base", "-2*13"], "every odd prime"),
        (["13", "-x"], "unrecognized"),
        (["2^4095+1", "--rounds", "65"], "at most 64 rounds"),
        (["10^200*sqrt(2)"], "last digit"),
        (["13", "--base", "1/2"], "not a whole number"),
        (["13", "--base", "26"], "every odd prime"),
        (["13", "--rounds", "0"], "needs a base"),
        (["2^4096+1"], "limit is 4,096"),
        (["2^127-1", "--liars"], "limit is 10,000,000"),
    ],
)
def test_bad_input_is_explained(capsys, arguments, message):
    assert main(["prime", *arguments]) == 2
    assert message in capsys.readouterr().err


def said(capsys, *arguments):
    assert main(["prime", *arguments]) == 0
    return " ".join(capsys.readouterr().out.split())


def test_the_bound_counts_only_random_bases(capsys):
    assert "none has been drawn" in said(capsys, "2047", "--base", "2")
    text = said(capsys, "97", "--base", "2", "--rounds", "3")
    assert "at most 4^−3 = 0.01563. That is not the chance that n is composite." in text


def test_a_root_of_one_gives_its_factors(capsys):
    text = said(capsys, "15", "--base", "4", "--steps")
    assert "a^(n−1) = 4² mod n = 1" in text
    assert "gcd(3, n) = 3 and gcd(5, n) = 5" in text


def test_long_numbers_are_shortened_only_on_a_terminal(capsys, monkeypatch):
    assert str(MERSENNE) in said(capsys, "2^127-1")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "n 170141…105727 Verdict" in said(capsys, "2^127-1")
    assert str(MERSENNE) in said(capsys, "2^127-1", "--format", "markdown")
