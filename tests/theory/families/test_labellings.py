from fractions import Fraction
from itertools import product
from random import Random

import pytest

from pactui.notation.families.points import parse_places
from pactui.notation.families.reading import parse_family
from pactui.theory.boolean.truth import truth_table
from pactui.theory.classes.finite_family import FiniteFamily
from pactui.theory.families.family import holds, truth
from pactui.theory.families.labellings import labellings
from pactui.theory.families.polynomials import Polynomial
from pactui.theory.families.roots import Root, is_at_least_zero
from pactui.theory.families.signs import sign_form
from pactui.theory.families.witnesses import labelling_by
from pactui.topics.vc.theory.shattering import FAMILIES, Point, separators

DISCS = "(x-a)^2 + (y-b)^2 <= r^2"
TYPED = {
    "thresholds": "x >= a",
    "intervals": "a <= x <= b",
    "two-intervals": "a <= x <= b or c <= x <= d",
    "half-planes": "ax + by >= c",
    "rectangles": "a <= x <= b and c <= y <= d",
}


def decided(text, points):
    family = parse_family(text)
    places = parse_places(points, family)
    *_, found = labellings(family, places)
    assert not found.undecided
    assert all(labelling_by(family, w, places) == each for each, w in found.witnesses.items())
    return found


@pytest.mark.parametrize("name", TYPED)
def test_the_built_in_families_agree_with_their_typed_forms(name):
    dice, planar = Random(name), FAMILIES[name].planar
    for count in (3, 5, 6):
        points = tuple(Point(dice.randint(-4, 4), dice.randint(-4, 4)) for _ in range(count))
        text = " ".join(f"{x},{y}" if planar else str(x) for x, y in points)
        assert decided(TYPED[name], text).witnesses.keys() == separators(name, points).keys()


def test_discs_on_a_line_and_on_a_square():
    assert decided(DISCS, "0,0 1,0 2,0").impossible == {0b101: 0b111}
    assert decided(DISCS, "0,0 1,0 1,1 0,1").impossible.keys() == {0b0101, 0b1010}


def test_an_irrational_witness_is_checked_exactly():
    found = decided("x^2 + y^2 = r^2", "1,1 -1,1 2,0")
    assert found.witnesses.keys() == {0b000, 0b011, 0b100}
    assert abs(float(found.witnesses[0b011]["r"])) == pytest.approx(2**0.5)


def test_signs_at_roots_tell_zero_from_nearly_zero():
    roots = {
        n: Root((-k, 0, 1), Fraction(1), Fraction(3)) for n, k in {"a": 2, "b": 3, "c": 6}.items()
    }
    zero = Polynomial.of([(("a", "b"), Fraction(1)), (("c",), Fraction(-1))])
    assert is_at_least_zero(zero, roots) and is_at_least_zero(-zero, roots)
    assert not is_at_least_zero(zero + Polynomial.number(Fraction(-1, 10**25)), roots)


def test_nothing_is_gained_by_dividing_by_zero():
    assert decided("a/x >= 1", "0 1").witnesses.keys() == {0b00, 0b10}
    assert decided("x^2/a^2 <= 1", "0").witnesses.keys() == {1}


def random_quantity(dice, depth):
    if not depth:
        return dice.choice(["x", "a", "b", "1", "2"])
    forms = ["({}+{})", "({}-{})", "({}*{})", "({}/({}-x))", "min({},{})", "max({},{})", "abs({})"]
    form = dice.choice([*forms, "({})^2", "({})^3"])
    return form.format(*(random_quantity(dice, dice.randrange(depth)) for _ in "lr"))


def test_the_sign_form_means_what_was_typed():
    dice = Random(0)
    for _ in range(60):
        left, right = (
            f"x + {random_quantity(dice, 2)} {dice.choice('<≤>≥=≠')} {random_quantity(dice, 2)}"
            for _ in "lr"
        )
        family = parse_family(f"{left} {dice.choice(['and', 'or not', 'xor'])} {right}")
        for numbers in product(map(Fraction, (-1, 0, 2)), repeat=3):
            values = dict(zip("xab", numbers, strict=True))
            signs = truth(sign_form(family).condition, lambda p, v=values: p.given(v).leading >= 0)
            assert signs == holds(family.condition, values)


def test_a_finite_family_is_a_class_of_distinct_functions():
    intervals = FiniteFamily.of(parse_family("a <= x <= b for a, b, x in 1..6"))
    assert intervals.distinct_functions == 22
    for member in intervals.members():
        a, b = dict(member.parameters).values()
        assert [member(x) for x in range(6)] == [a <= x <= b for x in range(1, 7)]
        assert truth_table(member, member.variables) == member.positives
