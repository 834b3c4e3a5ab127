from fractions import Fraction

import pytest

from pactui.explain.bound_subjects import class_subject
from pactui.notation.formulas import parse_formula
from pactui.notation.rows import parse_rows
from pactui.quiz.answers import Choice, FittingList, Formula, Number, Whole
from pactui.quiz.grading import Slip
from pactui.quiz.question import Question, Skill
from pactui.quiz.skills.bounds.case import Case, realisable_slips


def verdict(answer, text):
    return answer.grade(text).verdict


@pytest.mark.parametrize(
    "text",
    ["1490", " 1,490 ", "1.49e3", "149*10", "m = 1490", "1490 examples", "≥ 1490", "1490."],
)
def test_a_count_may_be_typed_in_any_form(text):
    assert verdict(Whole(1490, rounded="up"), text) == "correct"


def test_an_unrounded_expression_is_rounded_as_the_question_says():
    expression = "(10*ln(3) + ln(1/0.02))/0.1"
    assert "148.981 rounds up to 149" in Whole(149, rounded="up").grade(expression).feedback
    assert verdict(Whole(148, rounded="down"), expression) == "correct"
    assert verdict(Whole(149), expression) == "wrong"
    assert verdict(Whole(149, rounded="up"), "149.01") == "wrong"


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("148", "rounded-down"),
        ("65", "log10"),
        ("64.7", "log10"),
        ("215", "log2"),
        ("111", "confidence-as-delta"),
        ("665", "swapped-eps-delta"),
        ("156", "two-over-delta"),
        ("780", "uniform-formula"),
        ("500", None),
    ],
)
def test_the_classic_slips_are_named(text, slip):
    subject = class_subject("conjunction", 10, 1)
    case = Case("realisable", subject, Fraction(1, 10), Fraction(1, 50))
    answer = Whole(case.examples, realisable_slips(case), rounded="up")
    assert (verdict(answer, text), answer.grade(text).slip) == ("wrong", slip)
    assert answer.grade("65").feedback == "65 is what log10 gives; the bound uses ln."


@pytest.mark.parametrize("text", ["0.05", ".05", "5%", "1/20", "5e-2", "0,05", "0,050", "ε=0.0504"])
def test_a_probability_may_be_typed_in_any_form(text):
    assert verdict(Number(Fraction(1, 20)), text) == "correct"


def test_tolerance_is_as_stated():
    assert verdict(Number(0.05), "0.0506") == "wrong"
    close_to_one = Number(0.999912, margin=0.00001)
    assert "1e-5" in close_to_one.instruction
    assert verdict(close_to_one, "0.9999") == "wrong"
    assert verdict(close_to_one, close_to_one.spell(0.999912)) == "correct"


@pytest.mark.parametrize("answer", [Whole(7), Whole(7, rounded="up"), Number(7)])
@pytest.mark.parametrize("text", ["0", "-7", "10^3000", "10^-3000", "10^400/3", "-10^400"])
def test_extreme_numbers_are_merely_wrong(answer, text):
    assert verdict(answer, text) == "wrong"
    assert len(answer.echo(text)) < 40


def test_a_choice_is_its_number_or_its_words():
    answer = Choice("A witness.", [Slip("liar", "A liar.", "The chain never meets −1.", trap=True)])
    for text in ("2", "2.", "(2)", "a  WITNESS", "2. A witness."):
        assert verdict(answer, text) == "correct"
    assert answer.grade("1").feedback == "Some notes give this answer. The chain never meets −1."
    assert [verdict(answer, text) for text in ("0", "3", "1 2")] == ["invalid"] * 3


def test_any_equivalent_formula_is_right_and_a_wrong_one_gets_a_counterexample():
    answer = Formula(parse_formula("x1 & !x2"), 3)
    for text in ("¬x2 ∧ x1", "!(x2 | !x1)", "x1 x2'", "x2 -> 0; x1 -> 1; else 0", "h = x1 & !x2"):
        assert verdict(answer, text) == "correct"
    assert "input 110 yours gives 1" in answer.grade("x1").feedback
    assert verdict(answer, "x1 & !x4") == "invalid"


def test_any_list_that_fits_within_k_is_right():
    rows = parse_rows("00:0 01:1 10:1 11:1")
    answer = FittingList(parse_formula("x1 -> 1; x2 -> 1; else 0"), rows, k=1)
    assert verdict(answer, "x2 -> 1; !x1 -> 0; else 1") == "correct"
    assert "Row 2, 01, has the label 1" in answer.grade("x1 -> 1; else 0").feedback
    assert "rule 1 has 2 literals" in answer.grade("!x1 & !x2 -> 0; else 1").feedback
    assert "not an AND" in answer.grade("x1 | x2 -> 1; else 0").feedback
    assert verdict(answer, "else 1") == "wrong"
    assert verdict(answer, "x1 | x2") == "invalid"


def test_parameters_that_hide_a_slip_are_drawn_again():
    def square(dice):
        n = dice.between(0, 4)
        slips = [Slip("doubled", 2 * n, "Doubled."), Slip("plus-three", n + 3, "Added.")]
        return Question(str(n), Whole(n * n, slips), ["Multiply."], "Multiply.")

    skill = Skill("bounds", "square", "Square a number", square)
    assert {skill.ask(seed).question.prompt for seed in range(40)} == {"1", "4"}
