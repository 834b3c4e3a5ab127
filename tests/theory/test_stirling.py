from decimal import Decimal

import pytest
import sympy

from pactui.theory.stirling import EXACT_UP_TO, ln_factorial


@pytest.mark.parametrize("count", [2, 201, EXACT_UP_TO, EXACT_UP_TO + 1, 10**6, 10**40])
def test_175_digits_agree_with_sympy(count):
    ours = sympy.Float(str(ln_factorial(count)), 200)
    theirs = sympy.loggamma(sympy.Float(count + 1, 200))
    assert abs(ours / theirs - 1) < sympy.Float("1e-175")
    assert ln_factorial(Decimal(count)) == ln_factorial(count)
