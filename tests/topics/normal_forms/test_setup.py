import pytest

from pactui.errors import InputError
from pactui.notation.formulas import parse_formula
from pactui.theory.boolean.normal_forms import other_form
from pactui.theory.boolean.truth import counterexample
from pactui.topics.normal_forms.setup import NormalFormsSetup, read_form


@pytest.mark.parametrize(
    "text", ["x1 & x2", "!(x1 & x2)", "x1 xor x2 xor x3", "x1 -> 0; else 1", "0"]
)
def test_any_small_formula_converts_to_its_own_function(text):
    assert counterexample(other_form(read_form(text)[0]).formula, parse_formula(text)) is None


def test_a_conversion_past_the_limit_is_refused_with_its_count():
    pairs = " & ".join(f"(x{i} | x{i + 1})" for i in range(1, 40, 2))
    with pytest.raises(InputError, match="1,048,576 terms"):
        NormalFormsSetup.read({"formula": pairs})
