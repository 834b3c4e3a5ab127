import re
from fractions import Fraction
from math import exp

import pytest

from pactui.report.magnitudes import show_unrounded
from pactui.theory.bounds.sample_bounds import KINDS, VC_KINDS
from pactui.theory.precise import decimal
from pactui.topics.bounds.setup import BoundSetup
from pactui.topics.bounds.theory import UNKNOWNS
from pactui.topics.bounds.words.working import working


def calculated(shown, unknown):
    """What a student gets by typing the working into another calculator."""
    sympy = pytest.importorskip("sympy")
    signs = {"·": "*", "−": "-", "²": "^2", "√": "sqrt", "ε": str(unknown), "m": str(unknown)}
    text = re.sub(r"\be\^", "exp", shown.translate(str.maketrans(signs)))
    return float(sympy.sympify(text, {"e": sympy.E, "log2": lambda x: sympy.log(x, 2)}))


@pytest.mark.parametrize("unknown", UNKNOWNS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_numbers_shown_give_the_result_shown(kind, unknown):
    row = "vc" if kind in VC_KINDS else "k-dt"
    setup = BoundSetup(class_=row, bound=kind, solve=unknown, eps=Fraction(1, 12), m=4000)
    if setup.selected.unmet:
        assert (kind, unknown) == ("vc-lower", "delta")
        return
    solution = setup.selected.solve()
    value = exp(solution.value) if unknown == "delta" else float(solution.value)
    shown = working(setup.subject(), solution).substituted
    assert calculated(shown, value) == pytest.approx(value, rel=1e-4)


@pytest.mark.parametrize(
    ("value", "shown"), [("148.999", "148.999"), ("149.0004", "149.0004"), ("30", "30")]
)
def test_an_unrounded_value_shows_which_way_it_rounds(value, shown):
    assert show_unrounded(decimal(Fraction(value))) == shown
