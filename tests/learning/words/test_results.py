from fractions import Fraction

from pactui.learning.words.results import guarantee_text, rounded_up
from pactui.theory.learners.decision_list import DecisionListLearner
from pactui.theory.learners.elimination import Elimination


def test_a_guarantee_is_rounded_up():
    assert [rounded_up(value) for value in (0.12301, 0.1, 0.09994)] == ["0.124", "0.1", "0.1"]
    # (10·ln 3 + ln 50) / 140 = 0.106415…
    text = guarantee_text(Elimination(10), 140, Fraction(1, 10), Fraction(1, 50), None)
    assert text == (
        "149 examples suffice for true error at most 0.1, with 98% confidence. "
        "For 140 examples the bound promises at most 0.107."
    )


def test_a_small_sample_is_not_called_too_few_nor_a_confidence_certain():
    text = guarantee_text(Elimination(4), 3, Fraction(1, 10), Fraction(1, 10**7), None)
    assert "100%" not in text and text.endswith("For 3 examples the bound says nothing yet.")


def test_a_class_that_outnumbers_all_functions_gets_the_reason():
    # (16·ln 2 + ln 20) / 0.1 = 140.86…
    text = guarantee_text(DecisionListLearner(4, 2), 3, Fraction(1, 10), Fraction(1, 20), None)
    assert text.startswith("1,244") and text.endswith("all 2^16 functions, 141 examples suffice.")
