from fractions import Fraction

from pactui.learning.words.results import guarantee_text, rounded_up
from pactui.theory.learners.elimination import Elimination


def test_a_guarantee_is_rounded_up():
    assert [rounded_up(value) for value in (0.12301, 0.1, 0.09994)] == ["0.124", "0.1", "0.1"]
    # (10·ln 3 + ln 50) / 140 = 0.106415…
    text = guarantee_text(Elimination(10), 140, Fraction(1, 10), Fraction(1, 50), None)
    assert text == "149 examples suffice for ε 0.1, δ 0.02; 140 guarantee ε 0.107."
