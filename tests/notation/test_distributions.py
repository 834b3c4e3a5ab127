from fractions import Fraction

import pytest

from pactui.errors import InputError
from pactui.notation.distributions import implied_width, parse_distribution
from pactui.theory.boolean.concepts import TRUE, literal
from pactui.theory.sampling.distributions import Balanced, Points, Product, Uniform, star

TARGET = literal(0)


def tenths(*numerators):
    return tuple(Fraction(each, 10) for each in numerators)


@pytest.mark.parametrize(
    ("text", "expected", "width"),
    [
        (" Uniform ", Uniform(2), None),
        ("balanced", Balanced(2, TARGET), None),
        ("product:0.9", Product(2, tenths(9, 9)), None),
        ("product:0,9", Product(2, tenths(9, 9)), None),
        ("product:0,1", Product(2, tenths(0, 10)), 2),
        ("product: 30%, 1/C(2,1)", Product(2, tenths(3, 5)), 2),
        ("product:0,3; 0,5", Product(2, tenths(3, 5)), 2),
        ("star:0,5", star(2, Fraction(1, 2)), None),
        (
            "points:00=0.1,01=0.5,10=0.4",
            Points(2, tuple(zip((0, 2, 1), tenths(1, 5, 4), strict=True))),
            2,
        ),
    ],
)
def test_every_form(text, expected, width):
    assert parse_distribution(text, 2, TARGET) == expected
    assert implied_width(text) == width


def test_uniform_stands_in_for_a_constant_target():
    assert parse_distribution("balanced", 3, TRUE) == Uniform(3)


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("unifrom", 0, "Did you mean uniform"),
        ("uniform:3", 8, "takes no numbers"),
        ("product", 7, "product:0.9"),
        ("product:0.1,0.2,0.3", 8, "3 chances, but n is 2"),
        ("product:0.1, 1.2", 13, "from 0 to 1"),
        ("product:0.1,", 12, "Expected a number"),
        ("star:0.6", 5, "n·p = 1.2"),
        ("points:00=0.5,01=0.4", 7, "sum to 0.9"),
        ("points:00=0.5,00=0.5", 14, "twice"),
        ("points:00=0.5,011=0.5", 14, "length 3"),
        ("points:000=1", 7, "n is 2"),
        ("points:02=1", 7, "Expected bits"),
        ("points:00=-1,01=2", 10, "from 0 to 1"),
    ],
)
def test_faults_are_named_and_placed(text, position, words):
    with pytest.raises(InputError) as caught:
        parse_distribution(text, 2, TARGET)
    assert (caught.value.text, caught.value.position) == (text, position)
    assert words in caught.value.message
